#pragma once

#include "ui/document/document.h"
#include "ui/widgets/value_box.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace rackoner {

/// Makes controls for the report's settings, which are part of the scenario: live and undoable.
class ReportControls : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(ReportSettings&)>;

    /// One of the texts of the settings, or of their proposal.
    class Words {
    public:
        explicit(false) Words(QString ReportSettings::*member) : m_ofReport(member) {}
        explicit(false) Words(QString Proposal::*member) : m_ofProposal(member) {}

        template <typename Settings>
        auto& in(Settings& report) const
        {
            return m_ofReport ? report.*m_ofReport : report.proposal.*m_ofProposal;
        }

    private:
        QString ReportSettings::*m_ofReport = nullptr;
        QString Proposal::*m_ofProposal = nullptr;
    };

    ReportControls(Document& document, QObject* parent);

    /// Throws Error.
    void edit(const Change& change);
    bool tryEdit(const Change& change);
    /// Applies the paragraphs that are still being typed. False if some are refused.
    bool commit();
    /// Calls `show` now, and whenever the document changes.
    void follow(const std::function<void(const ReportSettings&)>& show);

    ValueBox* makeBox(const char* name, const ValueBox::Commit& commit) const;
    ValueBox* makeLine(const char* name, Words words);
    QPlainTextEdit* makeParagraphs(const char* name, Words words, const QString& placeholder);
    QComboBox* makeList(const char* name, const QStringList& items,
                        const std::function<int(const ReportSettings&)>& get,
                        const std::function<void(ReportSettings&, int)>& set);
    QCheckBox* makeCheck(const QString& name, const QString& text,
                         const std::function<bool(const ReportSettings&)>& get,
                         const std::function<void(ReportSettings&, bool)>& set);

signals:
    /// Empty once there is none.
    void problemChanged(const QString& message);

private:
    Document& m_document;
    std::vector<std::pair<QPlainTextEdit*, Words>> m_paragraphs;
    QTimer m_typingPause;
};

} // namespace rackoner
