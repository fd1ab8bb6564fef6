#include "model/import/vocabulary/skus.h"

#include "model/import/vocabulary/patterns.h"

namespace rackoner::importing {
namespace {

using ItemKind = BillItem::Kind;

/// 0 unless it is a unit of time. A number before it is the size of a block.
double hoursInUnit(const QString& unit)
{
    static const QRegularExpression time =
        wholePattern(R"([\d\s/]*(?:(?:gpu|instance|units?)(?:[ /-]|\sper\s)?)?(\p{L}+)\.?)");
    const std::optional<TimeUnit> found =
        unit.isEmpty() ? TimeUnit::Hours : timeUnitNamed(time.match(unit).captured(1));
    return found && found <= TimeUnit::Days ? hoursIn(*found) : 0;
}

/// Azure bills a managed disk by its size class, of which 10 has 128 GB.
double diskGigabytes(const QString& description)
{
    static const QRegularExpression disk = pattern(R"(\b[PES](\d\d?) (?:[LZ]RS )?Disks?(?! (?:mount|operations)))");
    static const QHash<int, double> sizes{{1, 4},     {2, 8},     {3, 16},      {4, 32},     {6, 64},
                                          {10, 128},  {15, 256},  {20, 512},    {30, 1024},  {40, 2048},
                                          {50, 4096}, {60, 8192}, {70, 16'384}, {80, 32'767}};
    return sizes.value(disk.match(description).capturedView(1).toInt());
}

std::optional<BillItem> dataItem(const QString& description, const QString& unit)
{
    struct DataRule {
        QRegularExpression unit;
        QRegularExpression description;
        ItemKind kind;
        double perUnit;
    };
    // Google's "usage.amount" counts bytes and byte-seconds.
    constexpr double bytesPerGib = 1 << 30;
    static const QString gigabytes = R"(^[\d\s]*(?:gi?b|gi[bg][ia]bytes?|giby))";
    static const QString terabytes = R"(^[\d\s]*(?:ti?b|te[br][ia]bytes?|tiby))";
    static const QRegularExpression stored =
        pattern(R"(storage|capacity|snapshot|lustre|netapp|\bfiles?\b|\bdisks?\b|\bPD\b)");
    static const QRegularExpression sent = pattern(
        "^(?!.*(?:inter[ -]?(?:region|zone|continent)|intra|regional|to CloudFront|availability zone))"
        ".*(?:DataTransfer-Out-Bytes|data transfer out|outbound data transfer|internet egress|download worldwide)");
    static const std::vector<DataRule> rules{
        {pattern("^$|" + gigabytes), sent, ItemKind::Egress, 1},
        {pattern("^bytes$"), sent, ItemKind::Egress, 1 / bytesPerGib},
        {pattern(gigabytes + R"((?: storage capacity)?(?:[ ./-]|per)*mo)"), pattern("^(?!.*performance units)"),
         ItemKind::Storage, 1},
        {pattern(terabytes + "[ ./-]*mo"), {}, ItemKind::Storage, gbPerTb},
        {pattern(gigabytes + "[ ./-]*h"), stored, ItemKind::Storage, 1 / hoursPerMonth},
        {pattern(terabytes + "[ ./-]*h"), stored, ItemKind::Storage, gbPerTb / hoursPerMonth},
        {pattern(gigabytes + "[ ./-]*d"), stored, ItemKind::Storage, hoursPerDay / hoursPerMonth},
        {pattern("^$"), pattern(R"(TimedStorage|VolumeUsage|SnapshotUsage|-Storage\b|Data Stored)"), ItemKind::Storage,
         1},
        {pattern("^byte-seconds$"), stored, ItemKind::Storage, 1 / (bytesPerGib * hoursPerMonth * secondsPerHour)}};
    for (const DataRule& rule : rules) {
        if (unit.contains(rule.unit) && description.contains(rule.description))
            return BillItem{rule.kind, {}, rule.perUnit};
    }
    const double disk = unit.isEmpty() || unit.contains(u"month", Qt::CaseInsensitive) ? diskGigabytes(description) : 0;
    return disk > 0 ? std::optional(BillItem{ItemKind::Storage, {}, disk}) : std::nullopt;
}

/// Google and Oracle bill by the GPU, not by the instance.
std::optional<BillItem> perGpuItem(const QString& description, const QString& unit, double hours)
{
    static const Vocabulary<const char*> hosts(
        {{"a2", "A100 40GB"},
         {"a3 ?ultra", "H200"},
         {"a3 ?(?:plus|mega|high)?", "H100"},
         {"a4x ?max", "GB300"},
         {"a4x", "GB200"},
         {"a4", "B200"},
         {"g2", "L4"},
         {"g4", "RTX PRO 6000"}},
        [](const QString& family) {
            return pattern("\\b" + family + R"((?: custom| predefined)?(?: instance)? (?:core|ram|cpu)\b)");
        });
    // Names that mean another model here than elsewhere, or name none.
    static const Vocabulary<std::pair<const char*, double>> named{{R"(Tesla A100 (?!80))", {"A100 40GB", 1}},
                                                                  {R"(\b1/8 vGPU\b)", {"RTX PRO 6000", 0.125}}};
    static const QRegularExpression perGpu = pattern(R"(\bv?gpus?\b|nvidia|tesla|\bTPU|\bRTX\b)");
    static const QRegularExpression commitment = pattern(R"(^commitment\b|commitment v\d|\bCUDs? .*fee|\bfee.*\bCUD)");
    static const QRegularExpression ofSpend = pattern("dollar based|flexible");
    static const QRegularExpression ofOtherService =
        pattern(R"(\bSQL\b|spanner|bigtable|alloydb|memorystore|dataflow|vmware)");
    const bool isFee = description.contains(commitment);
    if (const std::optional<const char*> gpu = hosts.find(description))
        return BillItem{isFee ? ItemKind::CommitmentFee : ItemKind::Host, QLatin1String(*gpu)};
    if (isFee && description.contains(ofSpend) && !description.contains(ofOtherService))
        return BillItem{ItemKind::CommitmentFee};
    if (!description.contains(perGpu) || (hours == 0 && !isFee))
        return std::nullopt;
    const auto special = named.find(description);
    // Smaller clouds say in words how many an instance has.
    static const QRegularExpression counted = pattern(
        R"((?<![a-z\d./])(\d\d?)(?: ?[x×](?=[ _]?(?:nvidia|amd|rtx|[a-z]{1,2}\d))| GPUs\b)|\d[a-z]* [x×] ?(\d\d?)\b)");
    const auto count = counted.match(unit.contains(perGpu) ? QString() : description);
    hours *= std::max(1, count.captured(count.lastCapturedIndex()).toInt());
    const QString model = special ? QLatin1String(special->first) : gpuModelIn(description);
    if (model.isEmpty())
        return BillItem{ItemKind::UnknownGpus, description.section(QLatin1String(" |"), 0, 0), hours};
    return BillItem{
        isFee ? ItemKind::CommitmentFee : ItemKind::Gpus, model, hours * (special ? special->second : 1), false,
        QStringList{"T4", "V100", "P100", "P4", "K80"}.contains(model) && description.contains(u"running in")};
}

} // namespace

LineType lineTypeOf(const QString& text)
{
    static const Vocabulary<LineType> types(
        {{"|usage|regular", LineType::Usage},
         {"savings ?plan ?covered ?usage|discounted ?usage", LineType::CoveredUsage},
         {".*negation", LineType::Offset},
         {".*discount.*", LineType::Discount},
         {"credit|refund", LineType::Credit},
         {"unused.*", LineType::Unused},
         {".*fee|purchase|upfront", LineType::Fee},
         {"tax(?:es)?", LineType::Tax},
         {"(?:sub)?total", LineType::Total}},
        wholePattern);
    return types.find(text.simplified()).value_or(LineType::Other);
}

BillItem itemOf(const QString& description, const QString& unit, const QString& service, DataFormat format,
                const InstanceTypeFinder& types)
{
    // These bill under an instance's name, for hours that the instance's own row has.
    static const Vocabulary<ItemKind> riders{
        {R"(EKS-EC2-|ECS-EC2-|AllocatedCapacityReservation|(?:^|[- ])(?:Reservation|DedicatedRes):|per Reservation|per Dedicated Reservation)",
         ItemKind::Repeat},
        {R"(EBSOptimized|EBS-optimized|Mbps|SoftwareUsage|marketplace|management|licen[sc]|lizenz|surcharge|(?:gpu|accelerator) premium|\bDBU\b|defender|virtual workstation|AI Enterprise|)"
         R"(Elastic ?MapReduce|\bEMR\b|AmazonE[CK]S\b|Elastic (?:Container|Kubernetes) Service|Container Service for Kubernetes|Parallel ?Computing|AWSPCS|(?-i:\b[a-z\d]{24,25} \|$))",
         ItemKind::AddOn}};
    static const QRegularExpression notCompute =
        pattern(R"(DataTransfer|-Bytes|EBS:|bandwidth|\bdisks?\b|\bstorage\b)");
    static const QRegularExpression blockFee =
        pattern(R"(^(?=.*(?:capacity ?block|training ?plan))(?=.*(?:fee|upfront)))");
    if (const std::optional<BillItem> data = dataItem(description, unit))
        return *data;
    if (unit.isEmpty() && description.contains(notCompute))
        return {};

    const double hours = hoursInUnit(unit);
    const InstanceType* type = types.find(description);
    const QString lookalike = type ? QString() : InstanceTypeFinder::lookalikeIn(description);
    if (description.contains(blockFee))
        return {ItemKind::BlockFee, type ? type->gpu : QString(), type && !unit.isEmpty() ? hours * type->gpus : 0};
    const bool billsByGpu = format == DataFormat::Google || format == DataFormat::Focus || format == DataFormat::Oracle;
    std::optional<BillItem> item;
    if (type)
        item = BillItem{type->gpus > 0 && hours > 0 ? ItemKind::Gpus : ItemKind::Other, type->gpu, hours * type->gpus,
                        description.contains(u"unused", Qt::CaseInsensitive)};
    else if (!lookalike.isEmpty())
        item = BillItem{hours > 0 ? ItemKind::UnknownGpus : ItemKind::Other, lookalike, hours};
    else if (item = perGpuItem(description, unit, hours); item && !billsByGpu)
        item = BillItem{hours > 0 ? ItemKind::UnknownGpus : ItemKind::Other,
                        description.section(QLatin1String(" |"), 0, 0), hours};
    // A GPU's row must not pass for something else only because its unit is not understood.
    static const QRegularExpression otherUnit = pattern(
        R"(^\W*\d*\W*$|[kmgt]i?b|byte|mo|year|count|request|unit|each|licen|quantit|iops|ops\b|dollar|token|seat)");
    if ((!item || item->kind == ItemKind::Other) && hours == 0 && !unit.contains(otherUnit) &&
        (type ? type->gpus > 0
              : !gpuModelIn(description).isEmpty() && description.contains(u"gpu", Qt::CaseInsensitive)))
        item = BillItem{ItemKind::UnknownGpus,
                        QStringLiteral("%1 (%2)").arg(description.section(QLatin1String(" |"), 0, 0), unit), 1};
    if (!item || item->kind == ItemKind::Other)
        return item.value_or(BillItem());
    const std::optional<ItemKind> rider = riders.find(description + service);
    return rider ? BillItem{*rider} : *item;
}

double blockSizeOf(const QString& unit)
{
    return std::max(1, unit.section(u' ', 0, 0).toInt());
}

QString otherGpuOfHost(const QString& gpu)
{
    return gpu == u"A100 40GB" ? QStringLiteral("A100") : QString();
}

std::optional<Payment> paymentOf(const QString& description, const QString& pricing)
{
    static const Vocabulary<Payment> ofDescription{
        {R"(spot(?:usage|\b)|preemptible|low priority)", Payment::Spot},
        {R"(capacity ?block|training ?plan|calendar mode|-Reserved:)", Payment::Block},
        {R"(savings ?plan|\b(?:EC2|Compute|SageMaker)SP:|dollar based|flexible)", Payment::SavingsPlan},
        {R"(HeavyUsage|^commitment\b|reserved (?:vm )?instance)", Payment::Reservation}};
    static const Vocabulary<Payment> ofPricing{
        {R"(savings ?plan|\bspend\b|flexible)", Payment::SavingsPlan},
        {R"(reserv|discounted ?usage|\bRIFee|committed|\|.*\b(?:used|unused)\b)", Payment::Reservation},
        {"spot|dynamic", Payment::Spot},
        {"on ?demand|standard", Payment::OnDemand}};
    const std::optional<Payment> priced = ofPricing.find(pricing);
    const std::optional<Payment> described = ofDescription.find(description);
    return priced > Payment::OnDemand || !described ? priced : described;
}

int termMonthsIn(const QString& text)
{
    static const QRegularExpression term = pattern(R"((?<![\d.])([135]) ?(?:years?|yrs?)|\.([13])yr|^(12|36|60) \|)");
    const auto match = term.match(text);
    const int found = match.captured(match.lastCapturedIndex()).toInt();
    return found < monthsPerYear ? found * monthsPerYear : found;
}

CreditKind creditKindOf(const QString& type)
{
    static const Vocabulary<CreditKind> kinds{{"dollar.base|spend", CreditKind::SavingsPlan},
                                              {"committed", CreditKind::Reservation},
                                              {"fee.utilization", CreditKind::FeeOffset},
                                              {"promotion|free.t", CreditKind::Promotion},
                                              {"discount|margin|benefit", CreditKind::Discount}};
    return kinds.find(type).value_or(CreditKind::Promotion);
}

double spendCommitmentRate(int termMonths)
{
    // Compute Engine's flexible commitments take 28% off for one year, and 46% for three.
    return termMonths > monthsPerYear ? 0.54 : 0.72;
}

} // namespace rackoner::importing
