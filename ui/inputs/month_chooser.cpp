#include "ui/inputs/month_chooser.h"

#include "model/base/error.h"
#include "model/text/calendar.h"

namespace rackoner {

MonthChooser::MonthChooser(Document& document, const Owner& owner, const QString& label, Months months, Reader read,
                           Writer write)
    : m_document(document), m_owner(owner), m_months(std::move(months)), m_read(std::move(read))
{
    setAccessibleName(label);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(14);
    connect(&document, &Document::changed, this, &MonthChooser::refresh);
    connect(this, &QComboBox::activated, this, [this, label, write = std::move(write)] {
        try {
            m_document.edit(label, [&](Scenario& scenario) {
                scenario.firstMonth = scenario.startOr(QDate::currentDate());
                write(scenario, currentData().toInt());
            });
            emit problemChanged({});
        } catch (const Error& error) {
            refresh();
            emit problemChanged(error.message());
        }
    });
}

void MonthChooser::showEvent(QShowEvent* event)
{
    refresh();
    QComboBox::showEvent(event);
}

void MonthChooser::refresh()
{
    const Scenario& scenario = m_document.scenario();
    if (!isVisible() || !m_owner.existsIn(scenario))
        return;
    const Calendar calendar(scenario, QDate::currentDate());
    const int value = m_read(scenario);
    if (std::exchange(m_listedFrom, calendar.dateAt(0)) != calendar.dateAt(0) || findData(value) < 0) {
        clear();
        for (int months = std::min(value, m_months.first); months <= std::max(value, m_months.last); ++months) {
            //: A month, and how many months it is from now.
            addItem(!m_months.isEnd ? calendar.shortMonth(months)
                    : months == 0   ? m_months.none
                                    : tr("%1 (%2 mo)").arg(calendar.shortMonth(months - 1)).arg(months),
                    months);
        }
    }
    setCurrentIndex(findData(value));
}

} // namespace rackoner
