#pragma once

#include "ui/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace rackoner {

/// Keeps a copy of unsaved work on disk for as long as it is unsaved, and finds the copies that a crash left behind.
/// Each running window holds a lock on its own copy.
class CrashRecovery : public QObject {
    Q_OBJECT

public:
    struct Orphan {
        QString name;
        QDateTime savedAt;
        Scenario scenario;
        FileOrigin origin;
    };

    explicit CrashRecovery(Document& document);
    /// Removes the copy: whoever closes the window in order has been asked about unsaved work.
    ~CrashRecovery() override;

    /// The newest copy that no running window holds.
    std::optional<Orphan> newestOrphan() const;
    /// Puts it into the document, as unsaved work.
    void restore(const Orphan& orphan);

signals:
    void failed(const QString& message);

private:
    QString pathOf(const QString& name, const char* suffix) const;
    void schedule();
    void keep(const QString& supersedes = {});
    void remove(const QString& name) const;

    Document& m_document;
    const QString m_folder;
    const QString m_name;
    QLockFile m_lock;
    QTimer m_timer;
    /// One thread, so that writes and removals keep their order without holding up the window.
    QThreadPool m_disk;
};

} // namespace rackoner
