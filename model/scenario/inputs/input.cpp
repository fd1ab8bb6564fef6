#include "model/scenario/inputs/input.h"

#include "model/base/text.h"

#include <array>

namespace rackoner {

std::span<const Choice> choicesOf(ComplianceLevel)
{
    static constexpr std::array choices{
        Choice{"none", QT_TRANSLATE_NOOP("Text", "None")},
        Choice{"contract", QT_TRANSLATE_NOOP("Text", "Contract")},
        Choice{"single_tenant", QT_TRANSLATE_NOOP("Text", "Single tenant")},
        Choice{"own_premises", QT_TRANSLATE_NOOP("Text", "Own premises")},
    };
    return choices;
}

std::span<const Choice> choicesOf(OptionKind)
{
    static constexpr std::array choices{
        Choice{"on_demand", QT_TRANSLATE_NOOP("Text", "On demand")},
        Choice{"spot", QT_TRANSLATE_NOOP("Text", "Spot")},
        Choice{"committed", QT_TRANSLATE_NOOP("Text", "Committed cloud")},
        Choice{"leased", QT_TRANSLATE_NOOP("Text", "Leased bare metal")},
        Choice{"owned", QT_TRANSLATE_NOOP("Text", "Owned hardware")},
        Choice{"per_token", QT_TRANSLATE_NOOP("Text", "Hosted API")},
    };
    return choices;
}

std::span<const Choice> choicesOf(WorkloadKind)
{
    static constexpr std::array choices{
        Choice{"training", QT_TRANSLATE_NOOP("Text", "Training")},
        Choice{"inference", QT_TRANSLATE_NOOP("Text", "Inference")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Recovery)
{
    static constexpr std::array choices{
        Choice{"cold_spare", QT_TRANSLATE_NOOP("Text", "Cold spare")},
        Choice{"hot_spare", QT_TRANSLATE_NOOP("Text", "Hot spare")},
        Choice{"fault_tolerant", QT_TRANSLATE_NOOP("Text", "Fault-tolerant")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Maturity)
{
    static constexpr std::array choices{
        Choice{"none", QT_TRANSLATE_NOOP("Text", "No team")},
        Choice{"mlops", QT_TRANSLATE_NOOP("Text", "MLOps")},
        Choice{"infrastructure", QT_TRANSLATE_NOOP("Text", "Infrastructure")},
    };
    return choices;
}

std::span<const Choice> choicesOf(QuoteUnit)
{
    static constexpr std::array choices{
        Choice{"gpu_hour", QT_TRANSLATE_NOOP("Text", "GPU-hour")},
        Choice{"node_hour", QT_TRANSLATE_NOOP("Text", "Node-hour")},
        Choice{"node_month", QT_TRANSLATE_NOOP("Text", "Node-month")},
    };
    return choices;
}

std::span<const Choice> choicesOf(TaxDepreciation)
{
    static constexpr std::array choices{
        Choice{"straight", QT_TRANSLATE_NOOP("Text", "Evenly")},
        Choice{"declining", QT_TRANSLATE_NOOP("Text", "Declining balance")},
        Choice{"macrs_5", QT_TRANSLATE_NOOP("Text", "Five-year MACRS")},
        Choice{"immediate", QT_TRANSLATE_NOOP("Text", "All at once")},
    };
    return choices;
}

std::span<const Choice> choicesOf(LeaseStandard)
{
    static constexpr std::array choices{
        Choice{"ifrs_16", QT_TRANSLATE_NOOP("Text", "IFRS 16")},
        Choice{"asc_842", QT_TRANSLATE_NOOP("Text", "ASC 842")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Origin)
{
    static constexpr std::array choices{
        Choice{"entered", QT_TRANSLATE_NOOP("Text", "Your own")},
        Choice{"published", QT_TRANSLATE_NOOP("Text", "Published")},
        Choice{"estimate", QT_TRANSLATE_NOOP("Text", "Industry estimate")},
        Choice{"assumed", QT_TRANSLATE_NOOP("Text", "Assumed")},
    };
    return choices;
}

std::span<const Choice> choicesOf(ExtraCost::Basis)
{
    static constexpr std::array choices{
        Choice{"once", QT_TRANSLATE_NOOP("Text", "Once")},
        Choice{"monthly", QT_TRANSLATE_NOOP("Text", "Every month")},
        Choice{"share", QT_TRANSLATE_NOOP("Text", "Share of the bill")},
    };
    return choices;
}

QString Input::label() const
{
    return Text::tr(labelText);
}

QString Input::help() const
{
    return Text::tr(helpText);
}

QString Input::blank() const
{
    return blankText ? Text::tr(blankText) : QString();
}

bool Input::appliesTo(OptionKind kind) const
{
    const bool api = kind == OptionKind::PerToken;
    const bool elastic = api || kind == OptionKind::OnDemand || kind == OptionKind::Spot;
    const bool owned = kind == OptionKind::Owned;
    switch (applies) {
    case Applies::Elastic:
        return elastic;
    case Applies::WithGpus:
        return !api;
    case Applies::ByTheHour:
        return elastic && !api;
    case Applies::PricedPerHour:
        return !owned && !api;
    case Applies::Api:
        return api;
    case Applies::Dedicated:
        return !elastic;
    case Applies::Rented:
        return !elastic && !owned;
    case Applies::Owned:
        return owned;
    case Applies::NotOwned:
        return !owned;
    case Applies::Always:
        break;
    }
    return true;
}

bool Input::isDormantIn(const Option& option) const
{
    const bool lacks = counts == Counts::WithLoan ? !option.hasLoan()
                       : counts == Counts::WithQuoteCurrency
                           ? !option.namesCurrency()
                           : counts == (option.hasMigrationPlan ? Counts::WithoutPlan : Counts::WithPlan);
    return lacks && appliesTo(option.kind);
}

std::span<const Choice> choicesOf(Phase)
{
    static constexpr std::array choices{
        Choice{"discovery", QT_TRANSLATE_NOOP("Text", "Discovery and design")},
        Choice{"validation", QT_TRANSLATE_NOOP("Text", "Parallel validation")},
        Choice{"training", QT_TRANSLATE_NOOP("Text", "Moving training")},
        Choice{"inference", QT_TRANSLATE_NOOP("Text", "Moving inference")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Distribution)
{
    static constexpr std::array choices{
        Choice{"uniform", QT_TRANSLATE_NOOP("Text", "Even")},
        Choice{"triangular", QT_TRANSLATE_NOOP("Text", "Peaked")},
        Choice{"lognormal", QT_TRANSLATE_NOOP("Text", "Long-tailed")},
    };
    return choices;
}

std::span<const Choice> choicesOf(ReportSection)
{
    static constexpr std::array choices{
        Choice{"plan", QT_TRANSLATE_NOOP("Text", "The plan over time")},
        Choice{"fiscal_years", QT_TRANSLATE_NOOP("Text", "What it does to each fiscal year")},
        Choice{"options", QT_TRANSLATE_NOOP("Text", "The alternatives")},
        Choice{"matrix", QT_TRANSLATE_NOOP("Text", "The rules of thumb")},
        Choice{"cost_curves", QT_TRANSLATE_NOOP("Text", "Where the answer changes")},
        Choice{"stresses", QT_TRANSLATE_NOOP("Text", "The risks")},
        Choice{"key_assumptions", QT_TRANSLATE_NOOP("Text", "What we assume")},
        Choice{"glossary", QT_TRANSLATE_NOOP("Text", "Glossary")},
        Choice{"cost_by_line", QT_TRANSLATE_NOOP("Text", "Where the money goes")},
        Choice{"accounts", QT_TRANSLATE_NOOP("Text", "Accounts and funding")},
        Choice{"risk", QT_TRANSLATE_NOOP("Text", "The simulation in detail")},
        Choice{"pins", QT_TRANSLATE_NOOP("Text", "What-ifs")},
        Choice{"reliability", QT_TRANSLATE_NOOP("Text", "What failures cost")},
        Choice{"migration", QT_TRANSLATE_NOOP("Text", "How and when to move")},
        Choice{"assumptions", QT_TRANSLATE_NOOP("Text", "Every input")},
        Choice{"method", QT_TRANSLATE_NOOP("Text", "Method and limits")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Paper)
{
    static constexpr std::array choices{
        Choice{"a4", QT_TRANSLATE_NOOP("Text", "A4")},
        Choice{"letter", QT_TRANSLATE_NOOP("Text", "Letter")},
    };
    return choices;
}

} // namespace rackoner
