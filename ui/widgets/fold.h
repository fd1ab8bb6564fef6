#pragma once

#include <QBoxLayout>
#include <QPushButton>

#include <functional>

namespace rackoner {

/// A heading that opens and closes what is under it. It starts closed, and its content is built when first opened.
class Fold : public QWidget {
public:
    using Builder = std::function<void(QVBoxLayout&)>;

    /// `name` is the object name of its button.
    Fold(const QString& name, const QString& heading, Builder builder);

private:
    void showContent(bool open);

    Builder m_builder;
    QPushButton* m_button;
    QWidget* m_content = nullptr;
};

} // namespace rackoner
