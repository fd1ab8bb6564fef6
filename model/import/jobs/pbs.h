#pragma once

#include "model/import/jobs/job_log.h"

namespace rackoner::importing {

bool isPbsLog(const QByteArray& head);
/// Reads an accounting log of PBS Professional, OpenPBS or Torque.
void readPbsLog(DataSource& source, Collector& collector, JobLog& log);

} // namespace rackoner::importing
