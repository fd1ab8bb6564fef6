#pragma once

#include <QMessageBox>

#include <functional>

// Messages never block: each returns at once, and an answer comes as a call.

namespace rackoner {

struct Answer {
    QString label;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    std::function<void()> action = {};
};

/// The texts are plain. The first answer is the default.
void ask(QWidget* parent, QMessageBox::Icon icon, const QString& heading, const QString& text,
         const QList<Answer>& answers);

void tell(QWidget* parent, QMessageBox::Icon icon, const QString& heading, const QString& text);

/// Applies what is still being typed. If that cannot be used, it says so and returns false.
bool commitBeforeWriting(QWidget& window);

} // namespace rackoner
