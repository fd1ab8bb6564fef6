#include "ui/dialogs/brief_dialog.h"

#include "model/base/text.h"
#include "model/scenario/inputs/typing.h"
#include "ui/pdf/report_maker.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/manual_dialog.h"
#include "ui/widgets/scroll_page.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace rackoner {
namespace {

/// It is cut short to fit, and has all of its text as its tooltip.
QCheckBox* tickFor(const QString& name, const QString& text, TextRole role)
{
    constexpr int room = 290;
    auto* tick = new QCheckBox;
    tick->setObjectName(name);
    tick->setFont(fontFor(role));
    tick->setText(withoutMnemonics(tick->fontMetrics().elidedText(text, Qt::ElideRight, room)));
    tick->setToolTip(toolTipOf(text));
    return tick;
}

template <typename T>
void setPicked(QList<T>& picked, const T& item, bool on)
{
    picked.removeAll(item);
    if (on)
        picked << item;
}

} // namespace

BriefDialog::BriefDialog(Scenario scenario, QWidget* parent)
    : PreviewDialog(tr("Copy for outsiders"), parent), m_scenario(std::move(scenario))
{
    offerManual(*this, "manual/reports.md#a-copy-for-outsiders");
    auto* settings = new QWidget;
    auto* column = new QVBoxLayout(settings);
    column->setContentsMargins(0, 0, 8, 0);
    column->setSpacing(4);
    column->addWidget(plainLabel(
        tr("This tells a vendor or a landlord what you need. Tick an option to add its size and term, without its name. Then tick any of its prices that they may see."),
        TextRole::Body, theme().text, Wrap::Yes));
    column->addSpacing(6);
    for (int o = 0; o < countOf(m_scenario.options); ++o)
        column->addWidget(makeTicks(o));
    column->addStretch();

    auto* save = new QPushButton(tr("Save PDF…"));
    save->setObjectName("savePdf");
    arrange(scrolled(settings), {save});
    connect(save, &QPushButton::clicked, this, [this] { emit saveRequested(m_picks); });
    connect(&m_job, &JobRunner::failed, this, &BriefDialog::showProblem);
    refresh();
}

QWidget* BriefDialog::makeTicks(int option)
{
    auto* group = new QWidget;
    auto* column = new QVBoxLayout(group);
    column->setContentsMargins({});
    column->setSpacing(2);
    const Option& offer = m_scenario.options[option];
    QCheckBox* described = tickFor("show_" + offer.id, offer.displayName(), TextRole::Strong);
    column->addWidget(described);
    auto* prices = new QWidget;
    auto* list = new QVBoxLayout(prices);
    list->setContentsMargins(22, 0, 0, 6);
    list->setSpacing(2);
    column->addWidget(prices);
    prices->hide();

    for (const InputRef& price : pricesOf(m_scenario, option)) {
        QCheckBox* tick = tickFor(
            "show_" + price.key(m_scenario),
            Text::tr("%1: %2", "an input and its value").arg(price.input->label(), valueText(m_scenario, price)),
            TextRole::Body);
        list->addWidget(tick);
        connect(tick, &QCheckBox::toggled, this, [this, price](bool on) {
            setPicked(m_picks.prices, price, on);
            refresh();
        });
        connect(described, &QCheckBox::toggled, tick, [tick] { tick->setChecked(false); });
    }
    connect(described, &QCheckBox::toggled, this, [this, option, prices](bool on) {
        prices->setVisible(on);
        setPicked(m_picks.options, option, on);
        refresh();
    });
    return group;
}

void BriefDialog::refresh()
{
    showUpdating();
    m_job.start([this, scenario = m_scenario, picks = m_picks](const JobControl&) -> JobRunner::Delivery {
        return [this, pages = std::make_shared<const ReportPages>(makeBrief(scenario, picks, QDate::currentDate()))] {
            showPages(pages, tr("The PDF holds what you see here, and nothing else."));
        };
    });
}

} // namespace rackoner
