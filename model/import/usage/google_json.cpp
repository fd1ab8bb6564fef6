#include "model/import/usage/google_json.h"

#include "model/import/io/json_objects.h"
#include "model/import/usage/repeats.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <memory>

namespace rackoner::importing {
namespace {

QByteArray cellOf(const QJsonObject& row, const QString& path)
{
    QJsonValue value = row;
    for (const QString& key : path.split(u'.'))
        value = value.toObject().value(key);
    if (value.isUndefined())
        value = row.value(QString(path).replace(u'.', u'_'));
    QByteArray text = value.isArray() ? QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact)
                                      : value.toVariant().toString().toUtf8();
    return '"' + text.replace('"', "\"\"") + "\",";
}

} // namespace

bool isGoogleJson(const QByteArray& head)
{
    return head.contains("\"usage_start_time\"");
}

Bytes googleJsonAsCsv(Bytes json)
{
    static const QStringList paths{
        "usage_start_time",   "usage_end_time", "sku.description", "usage.amount_in_pricing_units",
        "usage.pricing_unit", "cost",           "currency",        "cost_type",
        "project.id",         "credits"};
    return [objects = std::make_shared<JsonObjects>(std::move(json), "usage_start_time"),
            headings = QByteArray(paths.join(u',').toLatin1() + ",identity\n")]() mutable {
        QByteArray text = std::exchange(headings, {});
        for (std::optional<QJsonObject> row; text.size() < pieceBytes && (row = objects->next());) {
            for (const QString& path : paths)
                text += cellOf(*row, path);
            row->remove(u"export_time");
            text += QByteArray::number(hashOf(viewOf(QJsonDocument(*row).toJson(QJsonDocument::Compact)))) + '\n';
        }
        return text;
    };
}

} // namespace rackoner::importing
