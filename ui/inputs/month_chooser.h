#pragma once

#include "ui/document/document.h"

#include <QComboBox>

namespace rackoner {

/// A month of the scenario's calendar, for a number of months from now. Choosing one also fixes the first month, so
/// that the date stays what was chosen.
class MonthChooser : public QComboBox {
    Q_OBJECT

public:
    struct Months {
        /// The numbers that are offered, with both ends.
        int first = 0;
        int last = 0;
        /// An end is shown as its last month, with how far away that is. `none` stands for 0.
        bool isEnd = false;
        QString none = {};
    };
    using Reader = std::function<int(const Scenario&)>;
    using Writer = std::function<void(Scenario&, int months)>;

    /// `read` is not called while `owner` does not exist.
    MonthChooser(Document& document, const Owner& owner, const QString& label, Months months, Reader read,
                 Writer write);

signals:
    /// Why a month was refused. Empty once that no longer holds.
    void problemChanged(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    Owner m_owner;
    Months m_months;
    Reader m_read;
    QDate m_listedFrom;
};

} // namespace rackoner
