#pragma once

#include "model/base/format.h"
#include "model/scenario/inputs/input.h"
#include "ui/widgets/form_dialog.h"

class QFormLayout;

namespace rackoner {

/// Asks for one number. It stays open, and says why, if that cannot be read or used.
class NumberDialog : public FormDialog {
    Q_OBJECT

public:
    struct Question {
        QString title;
        QString about;
        QString label;
        Unit unit = Unit::None;
        Range valid;
        std::optional<double> usual;
    };

    /// `use` may throw Error.
    NumberDialog(const Question& question, const Format& format, QWidget* parent, std::function<void(double)> use);

    void addRow(const QString& label, QWidget* widget);
    void accept() override;

private:
    QFormLayout* m_rows;
    std::function<void()> m_use;
};

} // namespace rackoner
