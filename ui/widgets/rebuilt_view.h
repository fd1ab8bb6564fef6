#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QVBoxLayout;

namespace rackoner {

/// A view whose widgets depend on which workloads and options there are. It is built when shown, and again when its
/// shape changes. Values alone are left to the widgets.
class RebuiltView : public QWidget {
public:
    explicit RebuiltView(Document& document);

    /// If it is visible, and its shape is no longer the one that was built.
    void rebuildIfNeeded();

protected:
    /// Anything that differs whenever the widgets would. By default, the options' kinds, which have plans or a
    /// currency, and the number of workloads.
    virtual QList<int> shape() const;
    virtual void build(QVBoxLayout& column) = 0;
    void showEvent(QShowEvent* event) override;
    /// Gives the focus to the last box for a name, which is that of what has just been added.
    void focusNewestName();

private:
    Document& m_document;
    QWidget* m_content = nullptr;
    QList<int> m_shape;
};

} // namespace rackoner
