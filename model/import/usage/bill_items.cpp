#include "model/import/usage/bill_items.h"

#include "model/import/io/bytes.h"
#include "model/import/io/layout.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

using Kind = BillItem::Kind;

QRegularExpression anyCase(const char* pattern)
{
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption);
}

/// 0 unless it is a unit of time. Azure's "100 Hours" is what the price is for, and its quantities are still hours.
double hoursIn(const QString& unit)
{
    static const QRegularExpression time = anyCase(
        R"(^[\d\s/]*(?:(?:gpu|instance|units?)(?:[ /-]|\sper\s)?)?(?:(h|hrs?|hours?|stunden?|heures?)|(s|sec|seconds?)|(min|minutes?))$)");
    const int found = unit.isEmpty() ? 1 : time.match(unit).lastCapturedIndex();
    return found == 1 ? 1 : found == 2 ? 1 / secondsPerHour : found == 3 ? 1 / minutesPerHour : 0;
}

std::optional<BillItem> dataItem(const QString& description, const QString& unit)
{
    static const QRegularExpression storedUnit =
        anyCase(R"(^[\d\s]*(?:(g)|t)(?:i?b|i[bg][ia]byte|[e]?[br][ia]byte|iby)[ ./-]*mo)");
    static const QRegularExpression stored = anyCase("TimedStorage|VolumeUsage|SnapshotUsage|-Storage\\b");
    static const QRegularExpression sentUnit = anyCase(R"(^[\d\s]*(?:gi?b|gi[bg][ia]byte|giby)s?$)");
    static const QRegularExpression sent =
        anyCase("DataTransfer-Out-Bytes|data transfer out|internet egress|download worldwide");
    static const QRegularExpression internal =
        anyCase("inter[ -]?(region|zone|continent)|intra|regional|to CloudFront|availability zone");
    // Google's "usage.amount" counts bytes and byte-seconds.
    constexpr double bytesPerGib = 1 << 30;
    if (const auto match = storedUnit.match(unit); match.hasMatch())
        return BillItem{Kind::Storage, {}, match.capturedLength(1) > 0 ? 1 : gbPerTb};
    if (unit.isEmpty() && description.contains(stored))
        return BillItem{Kind::Storage, {}, 1};
    if (unit == u"byte-seconds" && description.contains(anyCase("storage|capacity|snapshot")))
        return BillItem{Kind::Storage, {}, 1 / (bytesPerGib * hoursPerMonth * secondsPerHour)};
    if (description.contains(sent) && !description.contains(internal) &&
        (unit.isEmpty() || unit == u"bytes" || unit.contains(sentUnit)))
        return BillItem{Kind::Egress, {}, unit == u"bytes" ? 1 / bytesPerGib : 1};
    return std::nullopt;
}

/// Google and Oracle bill by the GPU, not by the instance.
std::optional<BillItem> perGpuItem(const QString& description, double hours)
{
    static const QRegularExpression host =
        anyCase(R"(\b(a2|a3ultra|a3plus|a3|a4x|a4|g2|g4)\b(?: custom| predefined)?(?: instance)? (?:core|ram|cpu)\b)");
    static const QRegularExpression perGpu = anyCase(R"(\bgpus?\b|nvidia|tesla|\bTPU)");
    static const QHash<QString, const char*> hosted{{"a2", "A100"},      {"a3", "H100"},        {"a3plus", "H100"},
                                                    {"a3ultra", "H200"}, {"a4", "B200"},        {"a4x", "GB200"},
                                                    {"g2", "L4"},        {"g4", "RTX PRO 6000"}};
    const bool isCommitment = description.contains(u"commitment v", Qt::CaseInsensitive);
    if (const QString family = host.match(description).captured(1).toLower(); !family.isEmpty())
        return BillItem{isCommitment ? Kind::Commitment : Kind::Host, hosted.value(family)};
    if (!description.contains(perGpu) || (hours == 0 && !isCommitment))
        return std::nullopt;
    const QString model = gpuModelIn(description);
    if (model.isEmpty())
        return BillItem{Kind::UnknownGpus, description.simplified().toStdString(), hours};
    return BillItem{isCommitment ? Kind::Commitment : Kind::Gpus, model.toStdString(), hours, false,
                    QStringList{"T4", "V100", "P100", "P4", "K80"}.contains(model)};
}

} // namespace

LineType lineTypeOf(std::string_view cell)
{
    const QString key = headingKey(textOf(cell));
    if (key.isEmpty() || key == u"usage" || key == u"regular")
        return LineType::Usage;
    if (key == u"savingsplancoveredusage")
        return LineType::SavingsPlanUsage;
    if (key == u"discountedusage")
        return LineType::ReservedUsage;
    if (key.contains(u"negation"))
        return LineType::Offset;
    if (key.contains(u"discount"))
        return LineType::Discount;
    if (key == u"credit" || key == u"refund")
        return LineType::Credit;
    if (key.startsWith(u"unused"))
        return LineType::Unused;
    return key.endsWith(u"fee") || key == u"purchase" || key == u"upfront" ? LineType::Fee : LineType::Other;
}

BillItem itemOf(const QString& description, const QString& unit, DataFormat format, const InstanceTypeFinder& types)
{
    static const QRegularExpression addOn = anyCase(
        R"(EBSOptimized|EBS-optimized|Mbps|SoftwareUsage|marketplace|management|licen[sc]|lizenz|surcharge|\bDBU\b|defender|virtual workstation|)"
        R"(AllocatedCapacityReservation|(?:^|[- ])(?:Reservation|DedicatedRes):|per Reservation|per Dedicated Reservation)");
    static const QRegularExpression notCompute =
        anyCase(R"(DataTransfer|-Bytes|EBS:|bandwidth|\bdisks?\b|\bstorage\b)");
    static const QRegularExpression blockFee =
        anyCase(R"(capacity ?block.*(fee|upfront)|(fee|upfront).*capacity ?block)");
    static const QRegularExpression idle = anyCase("unused");
    if (const std::optional<BillItem> data = dataItem(description, unit))
        return *data;
    if (unit.isEmpty() && description.contains(notCompute))
        return {};

    const double hours = hoursIn(unit);
    const InstanceType* type = types.find(description);
    const QString lookalike = type ? QString() : InstanceTypeFinder::lookalikeIn(description);
    std::optional<BillItem> item;
    if (description.contains(blockFee))
        return {Kind::CapacityBlockFee, type ? type->gpu.toStdString() : std::string()};
    if (type)
        item = BillItem{type->gpus > 0 && hours > 0 ? Kind::Gpus : Kind::Other, type->gpu.toStdString(),
                        hours * type->gpus, description.contains(idle)};
    else if (!lookalike.isEmpty())
        item = BillItem{hours > 0 ? Kind::UnknownGpus : Kind::Other, lookalike.toStdString(), hours};
    else if (item = perGpuItem(description, hours); item && format != DataFormat::Google && format != DataFormat::Focus)
        item = BillItem{hours > 0 ? Kind::UnknownGpus : Kind::Other, description.simplified().toStdString(), hours};
    return !item                                                      ? BillItem()
           : item->kind != Kind::Other && description.contains(addOn) ? BillItem{Kind::AddOn}
                                                                      : *item;
}

} // namespace rackoner::importing
