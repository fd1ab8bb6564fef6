#include "ui/pages/decide/plan_card.h"

#include "model/base/text.h"
#include "model/text/option_text.h"
#include "model/text/plan_text.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace rackoner {

PlanCard::PlanCard(Workbench& bench)
    : m_bench(bench), m_title(new LiveText(TextRole::Heading, theme().text)),
      m_sentences(new LiveText(TextRole::Body, theme().text, 1, 12)), m_parts(new Table({})),
      m_hint(plainLabel(tr("Tick a choice to fix it. Rackoner finds the best for the others."), TextRole::Small,
                        theme().muted, Wrap::Yes)),
      m_choices(new QVBoxLayout)
{
    setObjectName("planCard");
    m_sentences->setObjectName("planWords");
    m_parts->setObjectName("planParts");
    m_parts->setAccessibleName(tr("What each part saves"));
    m_parts->setToolTip(toolTipOf(tr(
        "Each part saves this much on top of those before it. Together they are the plan’s saving against staying put, in the cost by which plans are ranked.")));
    m_parts->setSelectionMode(QAbstractItemView::NoSelection);
    QPushButton* close = linkButton(tr("Close"));
    close->setObjectName("closePlan");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding);
    column->setSpacing(4);
    column->addWidget(rowOf({{m_title, 1}, {close, 0}}));
    for (QWidget* part : std::initializer_list<QWidget*>{m_sentences, m_parts, m_hint})
        column->addWidget(part);
    m_choices->setSpacing(0);
    column->addLayout(m_choices);
    hide();

    connect(close, &QPushButton::clicked, this, [this] { m_bench.results.setFocus({}); });
    connect(&bench.results, &LiveResults::evaluated, this, &PlanCard::refresh);
    connect(&bench.results, &LiveResults::stalenessChanged, this,
            [this] { setVeiled(*this, m_bench.results.isEvaluationStale()); });
}

void PlanCard::refresh()
{
    const Evaluation& evaluation = *m_bench.results.evaluation();
    const int row = m_bench.results.focus().value_or(countOf(evaluation.options));
    setVisible(row < countOf(evaluation.options));
    if (isHidden())
        return;
    const Calendar calendar(evaluation.scenario, QDate::currentDate());
    m_title->setText(tr("The plan: %1").arg(optionLabel(evaluation.scenario, row)));
    m_sentences->setText((QStringList(Text::tr("%1.", "a sentence").arg(planHeadline(evaluation, row, calendar))) +
                          planSentences(evaluation, row, calendar))
                             .join(u' '));
    if (!m_bench.document.isInGesture())
        m_sentences->relax();
    m_parts->setText(planPartsTable(evaluation, row));
    showChoices(evaluation, row);
}

void PlanCard::showChoices(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    const Decisions& decisions = evaluation.options[row].decisions;
    m_slots.clear();
    for (int signing = 0; signing < countOf(decisions.signings); ++signing) {
        for (const PlanChoice choice : choicesFor(scenario, decisions.signings[signing].option))
            m_slots.push_back({signing, choice});
    }
    while (countOf(m_boxes) < countOf(m_slots)) {
        auto* box = new QCheckBox;
        box->setObjectName(QStringLiteral("choice%1").arg(m_boxes.size()));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QCheckBox::clicked, this,
                [this, index = countOf(m_boxes)](bool on) { fixOrFree(m_slots[index], on); });
        m_choices->addWidget(m_boxes.emplace_back(box));
        setTabOrderFromLayout(*window());
    }
    for (int i = 0; i < countOf(m_boxes); ++i) {
        m_boxes[i]->setVisible(i < countOf(m_slots));
        if (i >= countOf(m_slots))
            continue;
        const auto [signing, choice] = m_slots[i];
        const int option = decisions.signings[signing].option;
        const QString text = choiceText(evaluation, row, signing, choice, Calendar(scenario, QDate::currentDate()));
        const QString whole =
            decisions.signings.size() > 1 ? Text::tr("%1 · %2").arg(evaluation.nameOf(option), text) : text;
        m_boxes[i]->setText(
            withoutMnemonics(fontMetrics().elidedText(whole, Qt::ElideMiddle, std::max(240, width() - 64))));
        m_boxes[i]->setToolTip(toolTipOf(whole));
        m_boxes[i]->setChecked(isTyped(scenario, option, choice));
    }
    m_hint->setVisible(!m_slots.empty());
}

void PlanCard::fixOrFree(Slot slot, bool fixes)
{
    const Evaluation& evaluation = *m_bench.results.evaluation();
    const int row = evaluation.rowOrFirst(m_bench.results.focus());
    const Decisions decisions = evaluation.options[row].decisions;
    const auto change = [&](Scenario& scenario) {
        if (fixes)
            fixChoice(scenario, decisions, slot.signing, slot.choice);
        else
            freeChoice(scenario, decisions.signings[slot.signing].option, slot.choice);
    };
    if (!m_bench.results.isTextCurrent() ||
        !m_bench.tryEdit(inputOf(slot.choice).label(), change,
                         fixes ? Document::Marking::AsEntered : Document::Marking::None))
        refresh();
}

} // namespace rackoner
