#include "ui/window/page_stack.h"

#include "ui/dialogs/explain_dialog.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/decide/decide_page.h"
#include "ui/pages/fleet/fleet_page.h"
#include "ui/pages/migration/migration_page.h"
#include "ui/pages/money/money_page.h"
#include "ui/pages/options/options_page.h"
#include "ui/pages/reliability/reliability_page.h"
#include "ui/pages/risk/risk_page.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/tabs.h"

#include <QShortcut>

namespace rackoner {

PageStack::PageStack(Workbench& bench)
    : m_bench(bench), m_tabs(new Tabs("pages", {tr("Decide"), tr("Fleet"), tr("Options"), tr("Money"), tr("Risk"),
                                                tr("Compare"), tr("Reliability"), tr("Migration")}))
{
    // A page's wishes must not set the window's size.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    showPage(Decide);
    for (int page = 0; page < m_tabs->count(); ++page)
        new QShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page), this,
                      [this, page] { m_tabs->setCurrentIndex(page); });
    connect(m_tabs, &QTabBar::currentChanged, this, &PageStack::showPage);
    connect(&bench, &Workbench::catalogRequested, this, [this] {
        m_tabs->setCurrentIndex(Options);
        static_cast<OptionsPage*>(m_pages[Options])->showCatalog();
    });
    connect(&bench, &Workbench::editRequested, this, [this](const InputRef& input) {
        window()->activateWindow();
        m_tabs->setCurrentIndex(Options);
        static_cast<OptionsPage*>(m_pages[Options])->reveal(input);
    });
    connect(&bench, &Workbench::explainRequested, this, [this](const ExplainRequest& request) {
        if (!m_explanation)
            m_explanation = new ExplainDialog(m_bench, window());
        m_explanation->showNumber(request);
    });
}

QWidget* PageStack::tabs() const
{
    return m_tabs;
}

PageStack::Page PageStack::current() const
{
    return static_cast<Page>(m_tabs->currentIndex());
}

void PageStack::setCurrent(Page page)
{
    m_tabs->setCurrentIndex(page);
}

QString PageStack::topic() const
{
    constexpr std::array<const char*, Migration + 1> topics{
        "manual/guide.md#the-sliders",    "manual/fleet.md#what-we-have", "manual/quotes.md",
        "manual/money.md#the-money-page", "manual/risk.md#the-risk-page", "manual/meeting.md#pins",
        "manual/moving.md#reliability",   "manual/moving.md#migration"};
    return topics[current()];
}

QWidget* PageStack::makePage(Page page)
{
    switch (page) {
    case Decide:
        return new DecidePage(m_bench);
    case Fleet:
        return makeFleetPage(m_bench);
    case Options:
        return new OptionsPage(m_bench);
    case Money:
        return makeMoneyPage(m_bench);
    case Risk:
        return new RiskPage(m_bench);
    case Compare:
        return new ComparePage(m_bench);
    case Reliability:
        return makeReliabilityPage(m_bench);
    case Migration:
        break;
    }
    return makeMigrationPage(m_bench);
}

void PageStack::showPage(int page)
{
    QWidget*& shown = m_pages[page];
    if (!shown) {
        shown = makePage(static_cast<Page>(page));
        addWidget(shown);
        setTabOrderFromLayout(*window());
    }
    setCurrentWidget(shown);
}

} // namespace rackoner
