#include "ui/dialogs/report/proposal_form.h"

#include "model/base/error.h"
#include "model/decision/proposed_plan.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/what_if_validation.h"
#include "model/text/option_text.h"
#include "model/text/resolution_text.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>

namespace rackoner {

std::optional<int> rowToPropose(const Evaluation& evaluation)
{
    try {
        return proposedRow(evaluation);
    } catch (const Error&) {
        // The preview says why.
        return std::nullopt;
    }
}

QWidget* underLabel(const QString& label, QWidget* control)
{
    control->setAccessibleName(label);
    QWidget* both = columnOf({plainLabel(label, TextRole::Strong), control});
    both->layout()->setSpacing(2);
    both->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return both;
}

ProposalForm::ProposalForm(ReportControls& controls, LiveResults& results)
    : m_controls(controls), m_results(results), m_plans(new QComboBox), m_parts(new QWidget),
      m_counterparty(controls.makeLine("reportCounterparty", &Proposal::counterparty)),
      m_conditions(controls.makeParagraphs("reportConditions", &Proposal::conditions, {})),
      m_isOwn(new QCheckBox(tr("Word the whole resolution myself"))),
      m_wording(controls.makeParagraphs("reportWording", &Proposal::wording, {})),
      m_outdated(paragraph("reportOutdated", theme().caution)),
      m_confirm(namedButton("reportConfirmWording", tr("My wording is right")))
{
    m_plans->setObjectName("reportPlan");
    m_plans->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_isOwn->setObjectName("reportOwnWording");
    m_wording->setAccessibleName(tr("The resolution"));
    m_wording->setFixedHeight(200);
    m_reason = underLabel(tr("Why this plan"),
                          controls.makeParagraphs("reportReason", &Proposal::reason,
                                                  tr("The board will see your reason, and what it costs")));
    ValueBox* signatory = controls.makeLine("reportSignatory", &Proposal::signatory);
    controls.follow([signatory](const ReportSettings& report) {
        const InLanguage language(report.language);
        signatory->setPlaceholderText(draftSignatory());
    });

    auto* parts = new QVBoxLayout(m_parts);
    parts->setContentsMargins({});
    parts->addWidget(underLabel(tr("Counterparty"), m_counterparty));
    parts->addWidget(underLabel(tr("Contingency on top of the sum"), makeContingency()));
    parts->addWidget(underLabel(tr("Who may sign"), signatory));
    parts->addWidget(underLabel(tr("Conditions"), m_conditions));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{underLabel(tr("The plan to propose"), m_plans), m_reason,
                                                           m_parts, m_isOwn, m_wording, m_outdated, m_confirm})
        column->addWidget(widget);
    column->addStretch(1);

    connect(m_plans, &QComboBox::activated, this, [this] {
        m_controls.tryEdit(
            [this](ReportSettings& report) { report.proposal.plan = m_plans->currentData().toString(); });
    });
    connect(m_isOwn, &QCheckBox::clicked, this, [this](bool on) {
        m_controls.commit();
        if (on)
            return confirmWording(true);
        m_controls.tryEdit([](ReportSettings& report) { report.proposal.wording = report.proposal.wordingFor = {}; });
    });
    connect(m_confirm, &QPushButton::clicked, this, [this] { confirmWording(false); });
    connect(&results, &LiveResults::evaluated, this, &ProposalForm::refresh);
    refresh();
}

ValueBox* ProposalForm::makeContingency()
{
    ValueBox* box = m_controls.makeBox("reportContingency", [this](const QString& text) {
        const double share = parseBoxNumber(text, Unit::Share, validContingency, Format({}));
        m_controls.edit([share](ReportSettings& report) { report.proposal.contingency = share; });
    });
    m_controls.follow([box](const ReportSettings& report) {
        box->showValue(Format({}).typed(report.proposal.contingency, Unit::Share));
    });
    return box;
}

void ProposalForm::confirmWording(bool fromDraft)
{
    m_results.whenCurrent([self = QPointer(this), fromDraft](const Evaluation& evaluation) {
        const std::optional<int> row = rowToPropose(evaluation);
        if (!self || !row)
            return;
        const Calendar calendar(evaluation.scenario, QDate::currentDate());
        self->m_controls.tryEdit([&](ReportSettings& report) {
            const InLanguage language(report.language);
            report.proposal.wordingFor = resolutionStamp(evaluation, *row, calendar);
            if (fromDraft)
                report.proposal.wording = draftResolution(evaluation, *row, calendar);
        });
    });
}

void ProposalForm::showPlans(const Evaluation& evaluation)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    const std::optional<int> winner = evaluation.verdict.winner;
    m_plans->clear();
    m_plans->addItem(winner ? tr("The verdict: %1").arg(evaluation.nameOf(*winner)) : tr("The verdict"), QString());
    for (const int row : evaluation.order) {
        if (const OptionResult& result = evaluation.options[row]; winner && row != winner && result.eligible())
            m_plans->addItem(tr("%1, for %2 more")
                                 .arg(optionLabel(scenario, row),
                                      format.money(result.expectedCost - evaluation.options[*winner].expectedCost)),
                             scenario.rowId(row));
    }
    const QString& chosen = scenario.report.proposal.plan;
    if (const std::optional<int> row = scenario.findRow(chosen); m_plans->findData(chosen) < 0)
        m_plans->addItem(row ? scenario.rowName(*row) : tr("A plan that is gone"), chosen);
    m_plans->setCurrentIndex(m_plans->findData(chosen));
}

void ProposalForm::refresh()
{
    const Evaluation* evaluation = m_results.evaluation();
    if (!evaluation)
        return;
    const ReportSettings& report = evaluation->scenario.report;
    const std::optional<int> row = rowToPropose(*evaluation);
    const Calendar calendar(evaluation->scenario, QDate::currentDate());
    const bool isOwn = !report.proposal.wording.isEmpty() || !report.proposal.wordingFor.isEmpty();
    const bool isOutdated = row && isWordingOutdated(*evaluation, *row, calendar);
    showPlans(*evaluation);
    m_reason->setVisible(!report.proposal.plan.isEmpty());
    m_parts->setVisible(!isOwn);
    m_isOwn->setChecked(isOwn);
    m_isOwn->setEnabled(row || isOwn);
    m_wording->setVisible(isOwn);
    m_confirm->setVisible(isOutdated);

    const QString warning = tr("The figures have changed since you wrote this. The draft would now read:");
    const InLanguage language(report.language);
    m_counterparty->setPlaceholderText(row ? draftCounterparty(*evaluation, *row) : QString());
    m_conditions->setPlaceholderText(row ? draftConditions(*evaluation, *row) : QString());
    setParagraph(*m_outdated,
                 row && isOutdated ? QStringList{warning, draftResolution(*evaluation, *row, calendar)} : QStringList(),
                 u'\n');
}

} // namespace rackoner
