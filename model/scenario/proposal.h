#pragma once

#include "model/scenario/kept_keys.h"

#include <QString>

#include <array>

namespace rackoner {

constexpr int longestReportLine = 200;
constexpr int longestReportNote = 2000;

/// What the planner puts to the board. Where a part of the resolution is empty, Rackoner drafts it.
struct Proposal {
    /// A row's id. Empty for the verdict, whichever that is.
    QString plan = {};
    QString reason = {};
    QString counterparty = {};
    QString signatory = {};
    /// On top of the sum that the resolution approves.
    double contingency = 0.1;
    QString conditions = {};
    /// In place of the whole draft, and the stamp of the figures that it was written for.
    QString wording = {};
    QString wordingFor = {};
    QString background = {};
    QString sourceOfFunds = {};
    QString ownRisks = {};
    QString nextSteps = {};
    KeptKeys kept = {};

    bool operator==(const Proposal&) const = default;
};

struct ProposalText {
    const char* key;
    QString Proposal::*member;
    int longest;
};

inline constexpr std::array proposalTexts{
    ProposalText{"plan", &Proposal::plan, longestReportLine},
    ProposalText{"reason", &Proposal::reason, longestReportNote},
    ProposalText{"counterparty", &Proposal::counterparty, longestReportLine},
    ProposalText{"signatory", &Proposal::signatory, longestReportLine},
    ProposalText{"conditions", &Proposal::conditions, longestReportNote},
    ProposalText{"wording", &Proposal::wording, 2 * longestReportNote},
    ProposalText{"wording_for", &Proposal::wordingFor, longestReportNote},
    ProposalText{"background", &Proposal::background, longestReportNote},
    ProposalText{"source_of_funds", &Proposal::sourceOfFunds, longestReportNote},
    ProposalText{"own_risks", &Proposal::ownRisks, longestReportNote},
    ProposalText{"next_steps", &Proposal::nextSteps, longestReportNote},
};

} // namespace rackoner
