#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace rackoner {

struct FileKind {
    /// Such as "PDF documents (*.pdf)".
    QString filter;
    QString suffix;
};

FileKind pdfFiles();

FileKind scenarioFiles();

using FileChosen = std::function<void(const QString& path)>;

// Neither blocks. Each starts in `folder` or, without one, in that of the latest file.

void askWhichToOpen(QWidget& parent, const QString& caption, const QString& filter, const FileChosen& chosen,
                    const QString& folder = {});
/// The path ends in the kind's suffix, and it asks before replacing a file. `stem` is the suggested name, without its
/// suffix.
void askWhereToSave(QWidget& parent, const QString& caption, const FileKind& kind, const QString& stem,
                    const FileChosen& chosen, const QString& folder = {});
/// One or more files to import.
void askForData(QWidget& parent, const QString& caption, const std::function<void(const QStringList&)>& chosen);
void askForScenario(QWidget& parent, const QString& caption, const FileChosen& chosen, const QString& folder = {});

} // namespace rackoner
