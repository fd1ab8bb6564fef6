#include "model/import/bills/versions.h"

#include "model/base/text.h"

#include <QFileInfo>

namespace rackoner::importing {

void Versions::begin(const QString& source)
{
    m_sources.push_back({source});
}

void Versions::add(quint64 what, double hours, Collector::Row row, bool isInvoiced)
{
    // So many are enough to tell.
    constexpr int mostKept = 100'000;
    m_sources.back().isInvoiced = m_sources.back().isInvoiced || isInvoiced;
    auto known = m_hours.find(what);
    if (known == m_hours.end() && m_hours.size() < mostKept)
        known = m_hours.insert(what, {.source = countOf(m_sources) - 1});
    if (known != m_hours.end())
        (row == Collector::Row::Repeated ? known->repeated : known->fresh) += hours;
}

void Versions::check(bool hasRepeats)
{
    double shared = 0;
    double replaced = 0;
    double equal = 0;
    int other = 0;
    for (Hours& hours : m_hours) {
        const double missing = hours.earlier - hours.repeated;
        if (const double both = std::min(missing, hours.fresh); both > countTolerance) {
            replaced += both;
            equal += std::abs(missing - hours.fresh) < 0.001 * both ? both : 0;
            other = hours.source;
        }
        shared += hours.earlier > 0 ? hours.repeated + hours.fresh : 0;
        hours = {hours.earlier + hours.fresh, 0, 0, hours.source};
    }
    const bool isOfAnotherTime = hasRepeats || m_sources[other].isInvoiced != m_sources.back().isInvoiced;
    if (replaced > 0.01 * shared && (isOfAnotherTime || equal > 0.9 * shared))
        throw Question(
            Setting::Overlaps,
            Text::tr(
                "It and %1 have the same GPU-hours in different rows, like two versions of one bill. Import only the later one. If they do show different GPUs, add them.")
                .arg(oneLine(QFileInfo(m_sources[other].name).fileName())));
}

} // namespace rackoner::importing
