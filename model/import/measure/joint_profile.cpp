#include "model/import/measure/joint_profile.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

#include <algorithm>

namespace rackoner::importing {

JointProfile::JointProfile(const std::vector<Segment>& whole, const MeasuredCurve& curve)
    : m_whole(whole), m_curve(curve)
{
    std::vector<Level> sorted;
    sorted.reserve(whole.size());
    for (const Segment& segment : whole)
        sorted.push_back({segment.gpus, segment.length()});
    std::ranges::sort(sorted, {}, &Level::gpus);
    for (const Level& each : sorted) {
        if (m_levels.empty() || m_levels.back().gpus != each.gpus)
            m_levels.push_back({each.gpus, 0});
        m_levels.back().seconds += each.seconds;
        m_seconds += each.seconds;
    }
}

void JointProfile::addPart(const std::vector<Segment>& part)
{
    if (!m_curve.isEmpty())
        m_parts.push_back(byStep(byLevel(part)));
}

std::vector<double> JointProfile::byLevel(const std::vector<Segment>& part) const
{
    std::vector<double> held(m_levels.size());
    auto first = m_whole.begin();
    for (const Segment& segment : part) {
        while (first != m_whole.end() && first->to <= segment.from)
            ++first;
        for (auto whole = first; segment.gpus > 0 && whole != m_whole.end() && whole->from < segment.to; ++whole)
            held[std::ranges::lower_bound(m_levels, whole->gpus, {}, &Level::gpus) - m_levels.begin()] +=
                segment.gpus * segment.within(*whole).length();
    }
    return held;
}

// Steps are cut by time, since one may hold many levels, and an averaged top begins in the middle of one.
std::vector<double> JointProfile::byStep(const std::vector<double>& ofLevels) const
{
    const QList<double>& ends = m_curve.ends();
    std::vector<double> held(ends.size());
    int step = 0;
    double from = 0;
    for (size_t i = 0; i < m_levels.size(); ++i) {
        const double to = from + m_levels[i].seconds;
        const double gpus = ofLevels[i] / m_levels[i].seconds;
        for (; step + 1 < countOf(ends) && ends[step] * m_seconds < to; ++step) {
            const double cut = std::max(from, ends[step] * m_seconds);
            held[step] += gpus * (cut - from);
            from = cut;
        }
        held[step] += gpus * (to - from);
        from = to;
    }
    return held;
}

QString JointProfile::logId() const
{
    constexpr int idBytes = 8;
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    stream << m_whole.front().from << m_whole.back().to;
    for (const std::vector<double>& part : m_parts) {
        for (const double held : part)
            stream << held;
    }
    return QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).left(idBytes).toHex());
}

QList<JointSteps> JointProfile::steps() const
{
    if (m_parts.size() < 2)
        return {};
    const QString log = logId();
    QList<JointSteps> all;
    for (int p = 0; p < countOf(m_parts); ++p)
        all.append({.log = log, .part = p + 1, .parts = countOf(m_parts), .steps = {}});
    for (int i = 0; i < countOf(m_curve.steps()); ++i) {
        const MeasuredCurve::Step& step = m_curve.steps()[i];
        double total = 0;
        for (const std::vector<double>& part : m_parts)
            total += part[i];
        for (int p = 0; p < countOf(m_parts); ++p)
            all[p].steps.append({step.timeShare, total > 0 ? step.level * (m_parts[p][i] / total) : 0});
    }
    return std::ranges::all_of(all, &JointSteps::hasValidSteps) ? all : QList<JointSteps>();
}

} // namespace rackoner::importing
