#pragma once

#include "model/import/jobs/job_log.h"

namespace rackoner::importing {

bool isSlurmTable(const DataTable& table);
/// Throws Error, which names the command, if the table comes from sacct but cannot tell its GPUs.
void refuseSlurmWithoutGpus(const DataTable& table);
/// Reads the output of sacct.
void readSlurm(const DataSource& source, DataTable& table, Notation& notation, Collector& collector, JobLog& log);

bool isSlurmJson(const QByteArray& head);
/// The output of sacct --json, as a table that `readSlurm` takes.
Records slurmJsonRecords(Bytes text);

} // namespace rackoner::importing
