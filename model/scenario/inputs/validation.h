#pragma once

#include "model/base/error.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

/// Throws Error, naming the key and what is allowed, unless the model can evaluate the scenario.
void validate(const Scenario& scenario);

/// The same for one input on its own.
void validateValue(const Scenario& scenario, const InputRef& ref);

/// Throws Error if there are more workloads or options than the limits allow.
void validateCounts(qsizetype workloads, qsizetype options);

bool isWithinPeakLimit(const Scenario& scenario);

/// One sentence that says what `key` holds, as `found`, and what the input allows in a file.
QString wrongValueMessage(const QString& key, const QString& found, const Input& input);
QString missingValueMessage(const QString& key, const Input& input);

/// The same error, with the key or the file that it is about in front.
Error errorAbout(const QString& where, const Error& error);

/// A number as a file writes it.
QString fileNumber(double value);

} // namespace rackoner
