#pragma once

#include "model/export/board_report/report_facts.h"

namespace rackoner {

// What the board report says, with no layout.

/// All that a director needs who reads nothing else.
struct FrontPage {
    struct Figure {
        QString value;
        QString label;
        QString detail;
    };

    struct Finding {
        QString label;
        QString text;
    };

    QString resolutionLabel;
    QString headline;
    /// A line for each of its parts.
    QString resolution;
    std::vector<Figure> figures;
    QString chartTitle;
    std::vector<Finding> findings;
};

struct ReportText {
    enum class Role {
        /// What a section shows, in a sentence.
        Lead,
        Subheading,
        Body,
        SmallPrint
    };

    Role role = Role::Body;
    QString text;
};

struct ReportChart {
    enum class Kind {
        CashSaved,
        PlanOverTime,
        Difference,
        CostCurve,
        CostByLine,
        Savings,
        CashFan,
        Commitment,
        WinnerMap,
        Tornado,
        PinBridge,
        Losses,
        JobSize,
        Timeline,
        MoveCash,
        Timing,
        MeasuredDemand
    };

    Kind kind = Kind::CashSaved;
    /// Which of the facts' curves, bridges, migrations or workloads.
    int index = 0;
};

using ReportBlock = std::variant<ReportText, TextTable, ReportChart>;

struct ReportPart {
    QString title;
    std::vector<ReportBlock> blocks = {};
    bool isAppendix = false;

    void add(ReportText::Role role, const QString& text);
    /// A paragraph for each line of a user's text.
    void addOwnWords(const QString& text);
    void add(const TextTable& table) { blocks.emplace_back(table); }
    void add(const QString& heading, const ReportChart& chart, const QString& caption);
};

struct BoardReport {
    ReportFacts facts;
    QString title;
    /// Above the title: whose paper it is, and of what kind.
    QString kicker;
    QString byline;
    /// At the foot of page one.
    QString smallPrint;
    /// Without one, the parts follow the title.
    std::optional<FrontPage> front = {};
    std::vector<ReportPart> parts = {};

    const ReportSettings& settings() const { return facts.evaluation.scenario.report; }
};

/// The kind of paper, after the organization if the settings name one.
QString kickerOf(const ReportSettings& settings, const QString& kind);
/// The author and the date.
QString bylineOf(const ReportSettings& settings, QDate date);

BoardReport composeReport(ReportFacts facts);

} // namespace rackoner
