#pragma once

#include "model/import/measure/measurement.h"

namespace rackoner::importing {

/// What a measurement can give a scenario, beside its demand. With the prices go the commitments.
enum class Extra { Price, Storage, Egress, Jobs, Trend, Uncertainty };
inline constexpr std::array allExtras{Extra::Price, Extra::Storage, Extra::Egress,
                                      Extra::Jobs,  Extra::Trend,   Extra::Uncertainty};
std::span<const Choice> choicesOf(Extra);

/// Where the demand goes.
enum class Placing { Replace, ReplaceAll, Add };
std::span<const Choice> choicesOf(Placing);

/// How use moves within a row that covers a day or more.
enum class Pattern { Steady, Waves, Bursts };
std::span<const Choice> choicesOf(Pattern);

struct Adoption {
    /// The one that is replaced, and whose other inputs new workloads copy.
    int workload = 0;
    /// Nothing for `usualPlacing`.
    std::optional<Placing> placing = {};
    QList<Extra> extras = {};

    // The answers to what the files may not say.
    std::optional<Pattern> pattern = {};
    std::optional<Payment> payment = {};
    /// The day after its last.
    QDate commitmentEnd = {};
    /// Of a GPU-hour, in the bill's currency.
    std::optional<double> commitmentPrice = {};
};

/// Workloads whose demand is only assumed, as a template's is, give way. Any that the user typed stay.
Placing usualPlacing(const Scenario& scenario, int workload);

/// Gives the scenario a workload for each GPU model and part, on options of that model, and those extras that are on
/// offer. No account's or file's name goes into it. Returns what the user should know of the result, which still needs
/// validating. Throws Error, which may be a Question.
QStringList adopt(Scenario& scenario, const Usage& usage, const Measurement& measured, const Selection& selection,
                  const Adoption& adoption, QDate today);

} // namespace rackoner::importing
