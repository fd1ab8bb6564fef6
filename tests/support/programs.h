#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace rackoner::test {

struct Run {
    int status = 0;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

QString program();

// Both have no display, and a real locale of that name. The status is −1 if it did not start or end properly.

Run run(const QStringList& arguments, const QString& locale = "C.UTF-8");
Run runTool(const QString& tool, const QStringList& arguments, const QString& locale = "C.UTF-8");

/// All parts of a workbook, but for its time. The test fails if one is not well-formed.
QString workbookXml(const QString& path);

/// The first file that is attached to a PDF. Empty if there is none.
QString pdfAttachment(const QString& path);

/// A PDF's text as Poppler reads it, with every run of white space made one space. 0 for all pages.
QString pdfText(const QString& path, int page = 0);

} // namespace rackoner::test
