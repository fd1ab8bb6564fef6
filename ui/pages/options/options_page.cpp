#include "ui/pages/options/options_page.h"

#include "ui/pages/options/catalog/catalog_view.h"
#include "ui/pages/options/inputs_view.h"
#include "ui/pages/options/negotiation_view.h"
#include "ui/pages/options/questions_view.h"
#include "ui/pages/options/quotes_view.h"
#include "ui/pages/options/refresh_view.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/option_chooser.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/tabs.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace rackoner {
namespace {

QWidget* padded(QWidget* widget, int right)
{
    auto* box = new QWidget;
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins(cardGap, 0, right, cardGap);
    layout->addWidget(widget);
    return box;
}

} // namespace

OptionsPage::OptionsPage(Workbench& bench)
    : m_tabs(new Tabs("optionViews", {tr("Quotes"), tr("All inputs"), tr("Questions to ask"), tr("Negotiation"),
                                      tr("Refresh"), tr("Catalog")})),
      m_inputs(new InputsView(bench))
{
    auto* asked = new OptionChooser(bench.document, "askedOption");
    auto* negotiated = new OptionChooser(bench.document, "negotiatedOption");
    bench.preselect(*negotiated, [negotiated](const Evaluation& evaluation) {
        const std::vector<int> ranked = evaluation.optionsByRank();
        const auto quote = std::ranges::find_if(ranked, [&](int o) {
            return evaluation.scenario.options[o].isDedicated() && canNegotiate(evaluation.scenario, o);
        });
        negotiated->setOption(quote == ranked.end() ? ranked.front() : *quote);
    });
    auto* owned = new OptionChooser(bench.document, "ownedOption", &Option::isOwned);
    auto* quotes = new QuotesView(bench);
    auto* stack = new QStackedWidget;
    stack->addWidget(scrolled(padded(quotes, 0)));
    stack->addWidget(m_inputs);
    stack->addWidget(scrolled(padded(new QuestionsView(bench, *asked), 0)));
    stack->addWidget(new NegotiationView(bench, *negotiated));
    stack->addWidget(padded(new RefreshView(bench, *owned), cardGap));

    auto* top = new QHBoxLayout;
    top->setContentsMargins(cardGap, 0, cardGap, 0);
    top->addWidget(m_tabs);
    top->addStretch();
    top->addWidget(asked);
    top->addWidget(negotiated);
    top->addWidget(owned);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(stack, 1);

    const auto showView = [&bench, stack, asked, negotiated, owned](int view) {
        // Only once it is asked for, since it opens the database.
        if (view == Catalog && stack->count() == Catalog)
            stack->addWidget(new CatalogView(bench));
        stack->setCurrentIndex(view);
        setTabOrderFromLayout(*stack->window());
        asked->setVisible(view == Questions);
        negotiated->setVisible(view == Negotiating);
        owned->setVisible(view == Refresh);
    };
    showView(Quotes);
    connect(m_tabs, &QTabBar::currentChanged, this, showView);
    connect(quotes, &QuotesView::questionsRequested, this, [this, asked](int option) {
        asked->setOption(option);
        m_tabs->setCurrentIndex(Questions);
    });
}

void OptionsPage::showCatalog()
{
    m_tabs->setCurrentIndex(Catalog);
}

void OptionsPage::reveal(const InputRef& ref)
{
    m_tabs->setCurrentIndex(Inputs);
    m_inputs->reveal(ref);
}

} // namespace rackoner
