#pragma once

#include "ui/pdf/report_pages.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace rackoner {

class PagePreview;

/// Settings beside the pages that they give, with a line of status and buttons. It deletes itself when closed.
class PreviewDialog : public QDialog {
    Q_OBJECT

protected:
    PreviewDialog(const QString& title, QWidget* parent);

    /// The buttons follow Close, and the last is the default.
    void arrange(QWidget* settings, const QList<QPushButton*>& buttons);
    void showUpdating();
    void showPages(const std::shared_ptr<const ReportPages>& pages, const QString& status);
    /// An empty message takes the last problem away.
    void showProblem(const QString& message);

private:
    void say(const QString& text, const QColor& color);

    PagePreview* m_preview;
    QLabel* m_status;
};

} // namespace rackoner
