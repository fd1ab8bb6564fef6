#include "ui/pages/reliability/stack_view.h"

#include "model/text/reliability_text.h"
#include "ui/charts/chart_options.h"
#include "ui/charts/reliability_charts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/option_chooser.h"

namespace rackoner {

StackView::StackView(Workbench& bench, OptionChooser& chooser)
    : OptionView(bench, chooser), m_bars(new StackedBars(stackParts())), m_stack(makeTable("stack")),
      m_sticker(makeTable("sticker")), m_against(new OptionChooser(bench.document, "stickerAgainst")),
      m_key(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes))
{
    m_against->setAccessibleName(tr("Compared with"));
    const QString title = tr("The cost stack");
    m_bars->setHeading(title, {});
    QWidget* heading = rowOf({{plainLabel(tr("Two offers at one sticker price"), TextRole::Heading), 1},
                              {plainLabel(tr("Compared with"), TextRole::Body), 0},
                              {m_against, 0}});
    arrange({}, pageOf({titledCard(heading, new QWidget, m_sticker),
                        titledCard(plainLabel(title, TextRole::Heading), m_key, columnOf({m_bars, m_stack}))}));
    connect(m_against, &QComboBox::activated, this, [this] {
        m_isAgainstChosen = true;
        restart();
    });
    connect(&bench.document, &Document::replaced, this, [this] { m_isAgainstChosen = false; });
    connect(m_bars, &StackedBars::clicked, this, [this](int option, int part) {
        explainTopic({.kind = Topic::Kind::Stack, .option = option, .part = static_cast<StackPart>(part)});
    });
}

JobRunner::Job StackView::jobAbout(const Subject& subject)
{
    std::optional<int> against = m_against->option();
    if (!against || against == subject.option || (!m_isAgainstChosen && !bench().document.isInGesture())) {
        against = mostUnlikeInReliability(subject.scenario, subject.option);
        m_against->setOption(*against);
    }
    return
        [this, subject, pair = OptionPair{subject.option, *against}](const JobControl& control) -> JobRunner::Delivery {
            const StickerComparison sticker = compareAtOnePrice(subject.scenario, pair, control.stop);
            return [this, sticker, pair, evaluation = evaluate(subject.scenario),
                    atOnePrice = evaluate(sticker.atOnePrice)] {
                setFinding(pair.first == pair.second
                               ? tr("Add a second option to compare two offers.")
                               : stickerSentences(evaluation.scenario, sticker, atOnePrice).join(u' '));
                setVariants([scenario = sticker.atOnePrice](int) {
                    return Variant{scenario, tr("With both offers at one sticker price")};
                });
                m_sticker->setText(stickerTable(sticker, atOnePrice));
                m_key->setText(stackKey(evaluation.scenario));
                m_stack->setText(stackTable(evaluation, {evaluation.order.begin(), evaluation.order.end()}));
                m_bars->setFixedHeight(StackedBars::heightFor(std::min(mostChartOptions, countOf(evaluation.options))));
                showStack(*m_bars, evaluation, pair.first, axes());
            };
        };
}

} // namespace rackoner
