#include "ui/widgets/option_chooser.h"

#include "ui/widgets/labels.h"

namespace rackoner {

OptionChooser::OptionChooser(Document& document, const QString& name, std::function<bool(const Option&)> counts)
    : m_document(document), m_counts(std::move(counts))
{
    setObjectName(name);
    setAccessibleName(tr("Option"));
    setFixedWidth(220);
    connect(&document, &Document::changed, this, &OptionChooser::refresh);
    connect(this, &QComboBox::activated, this, &OptionChooser::chosen);
    refresh();
}

std::optional<int> OptionChooser::option() const
{
    return m_document.scenario().findOption(m_ids.value(currentIndex()));
}

void OptionChooser::setOption(int option)
{
    setCurrentIndex(std::max(0, static_cast<int>(m_ids.indexOf(m_document.scenario().options[option].id))));
    emit chosen();
}

void OptionChooser::refresh()
{
    const QString current = m_ids.value(currentIndex());
    QStringList names;
    m_ids.clear();
    for (const Option& each : m_document.scenario().options) {
        if (!m_counts || m_counts(each)) {
            m_ids << each.id;
            names << each.displayName();
        }
    }
    setItems(*this, names);
    setCurrentIndex(std::max(0, static_cast<int>(m_ids.indexOf(current))));
}

} // namespace rackoner
