#include "model/import/usage/collector.h"

#include "model/base/text.h"
#include "model/import/io/limits.h"
#include "model/import/vocabulary/gpu_names.h"
#include "model/storage/scenario_file.h"

namespace rackoner::importing {

Remark overlapRemark(qint64 rows)
{
    return {
        Text::tr(
            "The files overlap: %Ln row(s) that an earlier file also holds were not counted again. They can be added instead.",
            nullptr, static_cast<int>(rows)),
        Setting::Overlaps};
}

qint64 Collector::soundRows() const
{

    return m_usage.rowsUsed() + skipped(Skip::Repeated) +
           (m_usage.family == Family::Bills ? skipped(Skip::NoGpus) + skipped(Skip::StorageOrEgress) : 0);
}

void Collector::begin(const DataSource& source, DataFormat format, Family family, const DataTable* table)
{
    if (!m_usage.formats.isEmpty() && family != m_usage.family)
        throw Error(
            Text::tr(
                "This is of another kind (%1) than the files before it (%2), and may show the same GPUs again. Import one kind at a time.")
                .arg(labelOf(choiceOf(format)), labelOf(choiceOf(m_usage.formats.front()))));
    m_usage.family = family;
    if (!m_usage.formats.contains(format))
        m_usage.formats << format;
    m_source = source.name;
    m_soundBefore = soundRows();
    m_checksRepeats = table && source.hasCompany && !m_options.addOverlaps;
    if (m_checksRepeats)
        m_repeats.begin(*table);
}

Collector::Row Collector::admit(const DataTable& table, int lastNeeded)
{
    ++m_usage.rowsRead;
    if (table.isTotals()) {
        skip(Skip::Totals);
    } else if (!table.isAligned(lastNeeded)) {
        reject(Skip::Misaligned, table.line());
    } else if (m_checksRepeats && m_repeats.isRepeat(table.cells())) {
        skip(Skip::Repeated);
        return Row::Repeated;
    } else {
        return Row::New;
    }
    return Row::Skipped;
}

void Collector::reject(Skip why, qint64 line, const QString& heading, std::string_view cell)
{
    skip(why);
    if (m_faults.rows++ > 0)
        return;
    m_faults.first =
        why == Skip::Misaligned
            ? Text::tr("Line %1 has too many or too few columns. A text in it may hold the delimiter.").arg(line)
            : Text::tr("In line %1, “%2” cannot be read as %3.")
                  .arg(QString::number(line), oneLine(textOf(cell.substr(0, 200))), oneLine(heading));
}

void Collector::remark(const Remark& remark)
{
    constexpr int mostRemarks = 40;
    if (m_usage.remarks.size() < mostRemarks && !m_usage.remarks.contains(remark))
        m_usage.remarks << remark;
}

void Collector::noteCurrency(const QString& currency)
{
    if (!m_usage.currency.isEmpty() && !currency.isEmpty() && m_usage.currency != currency)
        throw Error(Text::tr("Some rows are in %1 and others in %2. Import one currency at a time.")
                        .arg(m_usage.currency, currency));
    m_usage.currency = currency.isEmpty() ? m_usage.currency : currency;
}

void Collector::end()
{
    const qint64 good = soundRows() - m_soundBefore;
    if (m_faults.rows > 2 ? m_faults.rows > good : m_faults.rows > 0 && m_usage.rowsRead == m_faults.rows)
        throw Error(Text::tr("Most of its rows cannot be used. %1").arg(m_faults.first));
    if (m_earlierFaults.rows == 0)
        m_earlierFaults.first = aboutFile(m_source, m_faults.first);
    m_earlierFaults.rows += std::exchange(m_faults, {}).rows;
}

int Collector::groupOf(const GroupKey& key)
{
    constexpr size_t longestLabel = 200;
    const std::array labels{key.partition.substr(0, longestLabel), key.account.substr(0, longestLabel),
                            key.type.substr(0, longestLabel), key.provider.substr(0, longestLabel)};
    m_key = {static_cast<char>(key.resource), static_cast<char>(key.payment)};
    for (const std::string_view label : labels)
        m_key.append(label).push_back('\0');
    const auto [found, isNew] = m_groups.try_emplace(m_key, countOf(m_groups));
    if (isNew) {
        if (m_groups.size() > mostLabels)
            throw Error(
                Text::tr("There are more combinations of partition, account and GPU type than the limit of %L1.")
                    .arg(mostLabels));
        m_usage.groups.push_back({key.resource,
                                  {{textOf(labels[0]), textOf(labels[1]), textOf(labels[2])}},
                                  providerNamed(oneLine(textOf(labels[3]))),
                                  key.payment});
    }
    return found->second;
}

void Collector::add(const Interval& interval)
{
    m_usage.intervals.push_back(interval);
    checkRecordCount(m_usage.intervals.size());
}

void Collector::remarkOnRowsLeftOut()
{
    const qint64 open = m_usage.family <= Family::Bills ? skipped(Skip::NoEnd) + skipped(Skip::NoValue) : 0;
    const auto say = [this](qint64 rows, const QString& text) {
        // A few rows among thousands change no plan.
        if (rows > 0)
            m_usage.remarks.prepend({text, Setting::None,
                                     100 * rows > m_usage.rowsUsed()
                                         ? Text::tr("Rows that could not be used were left out, so it may be too low.")
                                         : QString()});
    };
    say(m_earlierFaults.rows,
        Text::tr("%Ln row(s) with a fault were left out, so the figures may be too low. The first: %1", nullptr,
                 static_cast<int>(m_earlierFaults.rows))
            .arg(m_earlierFaults.first));
    say(open, Text::tr("%Ln row(s) with no end, duration or amount were left out, so the figures may be too low.",
                       nullptr, static_cast<int>(open)));
    say(skipped(Skip::NoStart),
        Text::tr(
            "%Ln row(s) with an end but no start were left out, as jobs that never ran. If they were already running when the log began, fill in its beginning as their start.",
            nullptr, static_cast<int>(skipped(Skip::NoStart))));
    if (skipped(Skip::Repeated) > 0 && m_checksRepeats)
        m_usage.remarks.prepend(overlapRemark(skipped(Skip::Repeated)));
}

Usage Collector::finish()
{
    remarkOnRowsLeftOut();
    std::ranges::sort(m_usage.intervals, {}, [](const Interval& interval) {
        return std::tuple(interval.from, interval.to, interval.group, interval.amount);
    });
    const bool isSampled = m_usage.family == Family::Counts || m_usage.family == Family::Activity;
    for (const Interval& interval : m_usage.intervals) {
        if (m_usage.groups[interval.group].resource == Resource::Gpus && (isSampled || interval.amount > 0))
            m_usage.span = m_usage.span.joined(interval);
    }
    m_usage.whole = m_usage.whole.joined(m_usage.span);
    if (m_usage.whole.length() > longestSpanYears * 365.25 * secondsPerDay)
        throw Error(
            Text::tr(
                "The times run from %1 to %2, which is more than the limit of %n year(s). Some of them are probably wrong.",
                nullptr, longestSpanYears)
                .arg(dateAt(m_usage.whole.from).toString(Qt::ISODate), dateAt(m_usage.whole.to).toString(Qt::ISODate)));
    return std::move(m_usage);
}

} // namespace rackoner::importing
