#include "model/import/vocabulary/unusable_files.h"

#include "model/base/text.h"
#include "model/import/io/import_options.h"
#include "model/import/vocabulary/commands.h"
#include "model/import/vocabulary/patterns.h"

namespace rackoner::importing {
namespace {

enum class Beside { IsPassedOver, Stops };

struct Unusable {
    const char* message;
    /// What becomes of it in a folder or an archive. One that may hold a part of the data stops the import.
    Beside others = Beside::IsPassedOver;
    Setting about = Setting::None;
    /// For %1.
    QString (*command)() = nullptr;
};

void refuse(const Vocabulary<Unusable>& kinds, const QString& head)
{
    const std::optional<Unusable> kind = kinds.find(head);
    if (!kind)
        return;
    const QString message = kind->command ? Text::tr(kind->message).arg(kind->command()) : Text::tr(kind->message);
    if (kind->others == Beside::Stops)
        throw Question(kind->about, message);
    throw Unrecognized(message);
}

} // namespace

void refuseUnusableBytes(const QByteArray& head)
{
    static const Vocabulary<Unusable> kinds{
        {R"(^(?-i:PAR1|Obj\x01|ARROW1))",
         {QT_TRANSLATE_NOOP(
              "Text",
              "This is a Parquet, Avro or Arrow file. Reduce the bill to CSV where it is kept, with one of Rackoner’s queries for Athena, BigQuery and DuckDB."),
          Beside::Stops, Setting::Query}},
        {R"(^\xd0\xcf\x11\xe0)",
         {QT_TRANSLATE_NOOP("Text", "This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV."),
          Beside::Stops}},
        {R"(^(?:7z\xbc\xaf|Rar!\x1a|\x04\x22\x4d\x18))",
         {QT_TRANSLATE_NOOP("Text", "This is a 7z, RAR or LZ4 archive. Unpack it first."), Beside::Stops}},
        {"^%PDF",
         {QT_TRANSLATE_NOOP("Text",
                            "This is a PDF, which holds no usage by the hour. Export the detailed bill as CSV.")}},
        {R"(^(?:\x89PNG|\xff\xd8\xff|GIF8))",
         {QT_TRANSLATE_NOOP("Text", "This is a picture. Export the numbers behind it as CSV.")}},
        {"^SQLite format 3", {QT_TRANSLATE_NOOP("Text", "This is a database. Export its table as CSV.")}}};
    refuse(kinds, QString::fromLatin1(head.left(16)));
}

void refuseUnusableText(const QByteArray& head)
{
    static const Vocabulary<Unusable> kinds{
        {R"(^\x00?(?:[^\x00]\x00){6})",
         {QT_TRANSLATE_NOOP("Text",
                            "It seems to be UTF-16 with no byte order mark. Choose the encoding UTF-16LE or UTF-16BE."),
          Beside::Stops, Setting::Encoding}},
        {R"(^\s*<(?:!doctype|html|\?xml|table))",
         {QT_TRANSLATE_NOOP(
             "Text", "This is a web page or XML. If it shows a table, open it in a spreadsheet and save it as CSV.")}},
        {R"(^(?:.*\R){0,5}Usage reported in|^(?:.*\R){0,5} *Cluster\W+(?:TRES Name|Login|Account)\W.*\b(?:Allocated|Used)\b)",
         {QT_TRANSLATE_NOOP(
              "Text",
              "This is a report from sreport, which has totals and no jobs, and so shows no peak. Run this instead: %1"),
          Beside::IsPassedOver, Setting::None, sacctCommand}},
        {R"(^\s*(?:JOBID +PARTITION +NAME +USER +ST|PARTITION +AVAIL +TIMELIMIT))",
         {QT_TRANSLATE_NOOP(
              "Text", "This comes from squeue or sinfo, which show one moment and no history. Run this instead: %1"),
          Beside::IsPassedOver, Setting::None, sacctCommand}},
        {R"(^\s*Job id(?::| +Name +User))",
         {QT_TRANSLATE_NOOP(
             "Text",
             "This comes from qstat, which shows one moment and no history. Import the folder server_priv/accounting instead.")}},
        {R"(^(?:.*\R){0,4}(?:\| NVIDIA-SMI|=+NVSMI LOG)|^# *gpu +(?:pwr|sm|pid)|^# *Time +gpu)",
         {QT_TRANSLATE_NOOP("Text", "This is nvidia-smi’s screen, or dmon’s without dates. Run this instead: %1"),
          Beside::IsPassedOver, Setting::None, smiCommand}},
        {R"(^# (?:HELP|TYPE) \w+ )",
         {QT_TRANSLATE_NOOP(
             "Text",
             "These are an exporter’s metrics at one moment, which is no history. Query a range of them from Prometheus.")}},
        {R"(^\s*\{\s*"(?:GroupDefinitions|ResultsByTime)\b)",
         {QT_TRANSLATE_NOOP(
             "Text",
             "This is an answer of Cost Explorer’s API. Download the CSV from Cost Explorer’s page, or export a Cost and Usage Report.")}}};
    refuse(kinds, QString::fromUtf8(head.left(2000)));
}

} // namespace rackoner::importing
