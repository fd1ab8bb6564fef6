#include "ui/pages/options/negotiation_view.h"

#include "model/base/error.h"
#include "model/text/negotiation_text.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/term_price_chart.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/option_chooser.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace rackoner {

NegotiationView::NegotiationView(Workbench& bench, OptionChooser& chooser)
    : OptionView(bench, chooser, Pace::Slow), m_plans(paragraph("negotiatedPlans")),
      m_explain(namedButton("explainWalkAway", tr("Explain"))), m_try(namedButton("tryTerm", tr("Try a change"))),
      m_levers(makeTable("levers")), m_leverKey(paragraph("leverKey", theme().muted)), m_plot(new CurvePlot),
      m_counter(paragraph("counterOffer")), m_copy(namedButton("copyCounterOffer", {}))
{
    const QString title = tr("Price against term");
    const QString key = tr("For a GPU-hour. Any offer on the solid line is as good for you as this one");
    m_plot->setObjectName("termPrices");
    m_plot->setHeading(title, key);
    m_plot->setMinimumHeight(220);
    m_plot->setMaximumHeight(250);
    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_plotCard = titledCard(title, key, m_plot);
    m_leverKey->setFont(fontFor(TextRole::Small));
    m_counter->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_try->setMenu(new QMenu(m_try));

    QWidget* terms = makeInputs<&Option::pricePerGpuHour, &Option::nodePrice, &Option::pricePerMillionInput,
                                &Option::pricePerMillionOutput, &Option::discount, &Option::termMonths,
                                &Option::prepayShare, &Option::exitFeeShare>();
    arrange(
        {m_explain, m_try},
        pageOf(
            {m_plans,
             rowOf({{titledCard(tr("What each term is worth"), tr("In expected cost, and as a difference in price"),
                                columnOf({m_levers, m_leverKey})),
                     1},
                    {m_plotCard, 1}}),
             rowOf({{titledCard(tr("A counter-offer"), tr("It shows neither your walk-away price nor any other quote"),
                                columnOf({m_counter, rowOf({{new QWidget, 1}, {m_copy, 0}})})),
                     1},
                    {titledCard(tr("The quote"), tr("Type each new offer here"), columnOf({terms})), 1}})}));

    connect(m_explain, &QPushButton::clicked, this, [this] {
        explainTopic({Topic::Kind::WalkAwayPrice, this->chooser().option().value_or(0)});
    });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        if (!isCurrent())
            return;
        QGuiApplication::clipboard()->setText(m_counter->text());
        m_copy->setText(tr("Copied"));
    });
}

JobRunner::Job NegotiationView::jobAbout(const Subject& subject)
{
    return [this, subject](const JobControl& control) -> JobRunner::Delivery {
        try {
            return [this, negotiation = negotiate(subject.scenario, subject.option, control)] {
                showNegotiation(negotiation);
            };
        } catch (const Error& error) {
            return [this, why = error.message()] {
                m_explain->hide();
                m_try->hide();
                showOnly(why);
            };
        }
    };
}

void NegotiationView::showNegotiation(const Negotiation& negotiation)
{
    setFinding(walkAwayFinding(negotiation));
    setParagraph(*m_plans, walkAwaySentences(negotiation));
    m_explain->setVisible(negotiation.walkAway.price && negotiation.walkAway.without);
    m_levers->setText(leverTable(negotiation));
    m_levers->setVisible(!negotiation.levers.empty());
    setParagraph(*m_leverKey, {leverKey(negotiation)});
    m_plotCard->setVisible(!negotiation.byTerm.empty());
    if (!negotiation.byTerm.empty())
        m_plot->setContent(termPriceChart(negotiation), Axes::Fit);

    const Calendar calendar(negotiation.quoted.scenario, QDate::currentDate());
    setParagraph(*m_counter,
                 {negotiation.counter ? counterOfferText(negotiation, calendar) : noCounterOfferSentence()});
    m_copy->setText(tr("Copy the counter-offer"));
    m_copy->setVisible(negotiation.counter.has_value());
    offerTries(negotiation);
}

void NegotiationView::offerTries(const Negotiation& negotiation)
{
    QMenu& menu = *m_try->menu();
    menu.clear();
    const auto offer = [&](const QString& text, const PricedCase& changed) {
        menu.addAction(
            withoutMnemonics(text), this, [this, text, terms = changed.scenario.options[negotiation.option]] {
                if (isCurrent())
                    editOption(text, [&](Scenario& scenario, int option) { scenario.options[option] = terms; });
            });
    };
    if (negotiation.counter)
        offer(tr("The counter-offer’s price"), negotiation.counter->plan);
    if (negotiation.walkAway.price)
        offer(tr("The walk-away price"), negotiation.walkAway.with);
    for (const LeverWorth& each : negotiation.levers)
        offer(leverText(negotiation, each), each.changed);
    m_try->setVisible(!menu.isEmpty());
}

} // namespace rackoner
