#pragma once

#include "model/base/format.h"
#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace rackoner {

class ValueBox;

/// Which input an editor shows, and how it changes the scenario.
struct Binding {
    const Input* input = nullptr;
    /// Which workload or option. It is asked again at each change.
    std::function<int()> index = [] { return 0; };
    /// In place of just setting the input.
    std::function<void(Scenario&, const Value&)> apply = {};
    /// In place of the input's own.
    QString label = {};
    QString help = {};
    /// For a number that is shown as a multiple of the input, in `unit`.
    std::function<double(const Scenario&)> factor = {};
    std::optional<Unit> unit = {};
    std::optional<Range> valid = {};
    /// For a sum that is shown in another currency than the scenario's.
    std::function<QString(const Scenario&)> currency = {};
    /// For a list with a dialog: in place of the usual words on its button.
    std::function<QString(const Scenario&)> summary = {};

    static Binding to(const InputRef& ref)
    {
        return {ref.input, [index = ref.index] { return index; }};
    }
    InputRef ref() const { return {input, index()}; }
    QString shownLabel() const { return label.isEmpty() ? input->label() : label; }
    QString shownHelp() const { return help.isEmpty() ? input->help() : help; }
};

/// The control that an input's declaration calls for, live and undoable. Its object name is the input's key.
class InputControl : public QWidget {
    Q_OBJECT

public:
    InputControl(Document& document, Binding binding);

    const Binding& binding() const { return m_binding; }
    /// A check box carries its own label.
    bool hasOwnLabel() const { return m_check != nullptr; }

signals:
    /// Why a value was refused. Empty once that no longer holds.
    void problemChanged(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeControl();
    void offerKnownNames();
    void fillIdMenu();
    /// For an input that is one of a list: what the list offers now.
    QList<std::pair<QString, Value>> candidates() const;
    void showOnButton(const QString& text);
    Format format() const;
    Value parse(const QString& text) const;
    void apply(const Value& value);
    void applyOrSay(const Value& value);
    QString boxText() const;
    void refresh();

    Document& m_document;
    Binding m_binding;
    ValueBox* m_box = nullptr;
    QCheckBox* m_check = nullptr;
    QComboBox* m_list = nullptr;
    QPushButton* m_button = nullptr;
    int m_shownIndex = 0;
};

} // namespace rackoner
