#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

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
};

/// One input, with the control that its declaration calls for, live and undoable.
class InputRow : public QWidget {
    Q_OBJECT

public:
    InputRow(Document& document, Binding binding);

protected:
    void showEvent(QShowEvent* event) override;

private:
    InputRef ref() const { return {m_binding.input, m_binding.index()}; }
    QWidget* makeControl();
    Value parse(const QString& text) const;
    void apply(const Value& value);
    void applyOrSay(const Value& value);
    void showProblem(const QString& message);
    void refresh();

    Document& m_document;
    Binding m_binding;
    ValueBox* m_box = nullptr;
    QCheckBox* m_check = nullptr;
    QComboBox* m_list = nullptr;
    QLabel* m_problem;
    int m_shownIndex = 0;
};

} // namespace rackoner
