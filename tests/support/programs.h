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

// Both have no display. The status is −1 if it did not start or end properly.

Run run(const QStringList& arguments, const QString& locale = "C.UTF-8");
Run runTool(const QString& tool, const QStringList& arguments, const QString& locale = "C.UTF-8");

/// A PDF's text as Poppler reads it, with every run of white space made one space. 0 for all pages.
QString pdfText(const QString& path, int page = 0);

} // namespace rackoner::test
