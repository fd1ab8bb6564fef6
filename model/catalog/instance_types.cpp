#include "model/catalog/instance_types.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rackoner {

bool InstanceType::isValid() const
{
    constexpr double mostGpus = 1024;
    static const QRegularExpression word(R"([\p{L}\d]{2})");
    return name.contains(word) && gpus >= 0 && gpus <= mostGpus && (gpus == 0 || !gpu.trimmed().isEmpty());
}

const QList<InstanceType>& shippedInstanceTypes()
{
    static const QList<InstanceType> shipped = [] {
        QList<InstanceType> types;
        for (const QJsonValue group :
             QJsonDocument::fromJson(readResource(QStringLiteral("instance_types.json"))).array()) {
            for (const QJsonValue row : group["types"].toArray()) {
                for (const QString& name : row[2].toString().split(u' '))
                    types.append({name, group["provider"].toString(), row[0].toString(), row[1].toDouble(), true});
            }
        }
        return types;
    }();
    return shipped;
}

InstanceType parseInstanceType(const QString& text)
{
    static const QRegularExpression form(R"(^([^=]+)=\s*(\d+(?:\.\d+)?)\s*(?:[x×*]\s*(.+))?$)");
    const auto match = form.match(text);
    InstanceType type{match.captured(1).trimmed(), {}, match.captured(3).trimmed(), match.captured(2).toDouble()};
    if (!type.isValid())
        throw Error(
            Text::tr("“%1” is no instance type. Write it like p5.48xlarge=8xH100, or with =0 if it has no GPUs.")
                .arg(oneLine(text)));
    return type;
}

} // namespace rackoner
