#include "model/import/jobs/slurm_resources.h"

#include "model/base/conventions.h"
#include "model/import/io/bytes.h"
#include "model/import/vocabulary/gpu_names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <charconv>

namespace rackoner::importing {
namespace {

std::optional<double> countIn(std::string_view text)
{
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    const std::string_view rest(end, text.data() + text.size());
    if (error != std::errc() || count < 0 || !(rest.empty() || rest == "K" || rest.front() == '('))
        return std::nullopt;
    return rest == "K" ? 1024.0 * count : count;
}

bool takePrefix(std::string_view& text, std::string_view prefix)
{
    const bool isThere = text.starts_with(prefix);
    text.remove_prefix(isThere ? prefix.size() : 0);
    return isThere;
}

/// Adds up the entries of a list.
class Entries {
public:
    /// `name` is "gpu", "gpu:a100" or any other. False if its count is needed and missing.
    bool add(std::string_view name, std::optional<double> count)
    {
        const std::string_view kind = name.substr(0, name.find(':'));
        m_found.hasShares = m_found.hasShares || kind == "shard" || kind == "mps";
        m_found.nodes = kind == "node" ? count : m_found.nodes;
        if (kind != "gpu" || !count)
            return kind != "gpu";
        if (name == kind) {
            m_untyped = count;
            return true;
        }
        const std::string_view type = name.substr(kind.size() + 1);
        m_found.type.append(m_found.type.empty() ? "" : "+").append(type);
        m_typed += *count;
        m_lessForSlices += type.find("gb") == std::string_view::npos ? 0 : *count * (1 - sliceShare(textOf(type)));
        return true;
    }

    Allocation total(bool isForJob)
    {
        m_found.gpus = std::max(m_untyped.value_or(m_typed), m_lessForSlices > 0 ? m_typed : 0) - m_lessForSlices;
        m_found.hasSlices = m_lessForSlices > 0;
        m_found.isForJob = isForJob;
        return m_found;
    }

private:
    Allocation m_found;
    std::optional<double> m_untyped;
    double m_typed = 0;
    double m_lessForSlices = 0;
};

std::optional<Allocation> allocationInJson(std::string_view resources)
{
    Entries entries;
    for (const QJsonValue entry : QJsonDocument::fromJson(QByteArray(resources.data(), countOf(resources))).array()) {
        const QJsonValue count = entry["count"].isObject() ? entry["count"]["number"] : entry["count"];
        const QString name = entry[entry["type"] == "gres" ? u"name" : u"type"].toString();
        if (!entries.add(name.toStdString(), countIn(count.toVariant().toString().toStdString())))
            return std::nullopt;
    }
    return entries.total(true);
}

} // namespace

std::optional<Allocation> allocationIn(std::string_view resources)
{
    if (resources.starts_with('['))
        return allocationInJson(resources);
    Entries entries;
    bool isForJob = false;
    while (!resources.empty()) {
        std::string_view entry = resources.substr(0, resources.find(','));
        resources.remove_prefix(std::min(resources.size(), entry.size() + 1));
        entry.remove_prefix(std::min(entry.size(), entry.find_first_not_of(' ')));
        isForJob = takePrefix(entry, "PER_JOB:") || isForJob;
        for (const std::string_view prefix : {"PER_NODE:", "gres/", "gres:"})
            takePrefix(entry, prefix);
        const size_t split = entry.substr(0, entry.find('(')).find_last_of("=:");
        const std::optional<double> count =
            split == std::string_view::npos ? std::nullopt : countIn(entry.substr(split + 1));
        // A request that gives no count, such as gpu:v100, is for one.
        const bool isOne = !count && entry.find('=') == std::string_view::npos;
        if (!(isOne ? entries.add(entry, 1) : entries.add(entry.substr(0, split), count)))
            return std::nullopt;
    }
    return entries.total(isForJob);
}

} // namespace rackoner::importing
