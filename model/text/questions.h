#pragma once

#include "model/scenario/inputs/inputs.h"

namespace rackoner {

/// Something to ask a provider, and the input that the answer fills in.
struct VendorQuestion {
    QString topic;
    QString text;
    InputRef input;
};

/// Those that apply to the option's kind, by topic.
std::vector<VendorQuestion> questionsFor(const Scenario& scenario, int option);
int unansweredCount(const Scenario& scenario, int option);

/// The open questions, or all if none is open, ready to send. It gives away no price and no other vendor.
QString vendorRequest(const Scenario& scenario, int option);

} // namespace rackoner
