#pragma once

#include "ui/document/document.h"
#include "ui/pdf/pdf_output.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QFormLayout;
class QPlainTextEdit;

namespace rackoner {

/// The report's settings, which are part of the scenario: live and undoable.
class ReportForm : public QWidget {
    Q_OBJECT

public:
    explicit ReportForm(Document& document);

    /// Applies what is still being typed. False if some of it is refused.
    bool commit();
    Attachment attachment() const;

signals:
    /// Empty once there is none.
    void problemChanged(const QString& message);
    /// Something has appeared that the user must not miss.
    void shown(QWidget* widget);

private:
    using Change = std::function<void(ReportSettings&)>;

    /// Throws Error.
    void edit(const Change& change);
    bool tryEdit(const Change& change);
    /// Calls `show` now, and whenever the document changes.
    void follow(const std::function<void(const ReportSettings&)>& show);
    QWidget* makeText(const char* name, QString ReportSettings::*member, const QString& placeholder = {});
    QWidget* makeDate(const char* name, QDate ReportSettings::*member, const QString& format,
                      const QString& placeholder);
    QWidget* makeList(const char* name, const QStringList& items, const std::function<int(const ReportSettings&)>& get,
                      const std::function<void(ReportSettings&, int)>& set);
    QWidget* makeCheck(const QString& name, const QString& text, const std::function<bool(const ReportSettings&)>& get,
                       const std::function<void(ReportSettings&, bool)>& set);
    QWidget* makeNote();
    QLayout* makeLogo();
    void addAttachment(QFormLayout& form);

    Document& m_document;
    QPlainTextEdit* m_note = nullptr;
    QCheckBox* m_whole = nullptr;
    QTimer m_noteDelay;
};

} // namespace rackoner
