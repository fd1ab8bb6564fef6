#include "ui/inputs/reading_form.h"

#include "model/base/text.h"
#include "model/scenario/inputs/typing.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/value_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace rackoner {

using namespace importing;

QWidget* labelledControl(const QString& label, QWidget* control)
{
    control->setAccessibleName(label);
    control->setFixedWidth(164);
    return rowOf({{plainLabel(label, TextRole::Body, theme().text, Wrap::Yes), 1}, {control, 0}});
}

QString typedPrice(std::optional<double> price)
{
    return price ? Format({}).typed(*price, Unit::None) : QString();
}

std::optional<double> parsePrice(const QString& text)
{
    return text.trimmed().isEmpty() ? std::nullopt
                                    : std::optional(parseBoxNumber(text, Unit::None, {0.001, 1e6}, Format({})));
}

ReadingForm::ReadingForm(const QList<Setting>& settings)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (const Setting setting : settings)
        addRow(setting);
    QPushButton* more = linkButton(tr("Show all reading choices"));
    more->setObjectName("moreReading");
    more->setAutoDefault(false);
    column->addWidget(more, 0, Qt::AlignLeft);
    connect(more, &QPushButton::clicked, this, [this, more] {
        m_showsAll = true;
        more->hide();
        showRows();
    });
}

void ReadingForm::add(Setting setting, const char* name, const QString& label, QWidget* control,
                      std::function<bool()> refresh)
{
    control->setObjectName(QLatin1String(name));
    m_rows.push_back(
        {setting, label.isEmpty() ? control : labelledControl(label, control), control, std::move(refresh)});
    layout()->addWidget(m_rows.back().line);
}

template <typename Enum>
void ReadingForm::addChoice(Setting setting, const char* name, const QString& label,
                            std::optional<Enum> ImportOptions::*member)
{
    auto* list = new QComboBox;
    list->addItems(QStringList(tr("From the file")) + labelsOf(choicesOf(Enum{})));
    connect(list, &QComboBox::activated, this, [this, member](int index) {
        m_options.*member = index > 0 ? std::optional(static_cast<Enum>(index - 1)) : std::nullopt;
        emit edited(m_options);
    });
    add(setting, name, label, list, [this, list, member] {
        const std::optional<Enum> value = m_options.*member;
        list->setCurrentIndex(value ? static_cast<int>(*value) + 1 : 0);
        return value.has_value();
    });
}

void ReadingForm::addList(Setting setting, const char* name, const QString& label, QString ImportOptions::*member,
                          const std::function<QStringList()>& items)
{
    auto* list = new QComboBox;
    connect(list, &QComboBox::activated, this, [this, list, member](int index) {
        m_options.*member = index > 0 ? list->currentText() : QString();
        emit edited(m_options);
    });
    add(setting, name, label, list, [this, list, member, items] {
        setItems(*list, QStringList(tr("From the file")) + items());
        list->setCurrentIndex(static_cast<int>(items().indexOf(m_options.*member)) + 1);
        return !(m_options.*member).isEmpty();
    });
}

void ReadingForm::addBox(Setting setting, const char* name, const QString& label, const QString& placeholder,
                         const std::function<QString()>& text, const std::function<void(const QString&)>& parse)
{
    auto* box = new ValueBox([this, parse](const QString& typed) {
        parse(typed.trimmed());
        emit edited(m_options);
    });
    box->setPlaceholderText(placeholder);
    connect(box, &ValueBox::problemChanged, box,
            [box](const QString& problem) { box->setToolTip(toolTipOf(problem)); });
    add(setting, name, label, box, [box, text] {
        box->showValue(text());
        return !text().isEmpty();
    });
}

void ReadingForm::addRow(Setting setting)
{
    switch (setting) {
    case Setting::DateOrder:
        return addChoice(setting, "dateOrder", tr("Dates"), &ImportOptions::dateOrder);
    case Setting::DecimalMark:
        return addChoice(setting, "decimalMark", tr("Decimal mark"), &ImportOptions::decimalMark);
    case Setting::BareTime:
        return addChoice(setting, "bareTime", tr("Bare times"), &ImportOptions::bareTime);
    case Setting::DurationUnit:
        return addChoice(setting, "durationUnit", tr("Durations"), &ImportOptions::durationUnit);
    case Setting::Reading:
        return addChoice(setting, "reading", tr("The values are"), &ImportOptions::reading);
    case Setting::PricePer:
        return addChoice(setting, "pricePer", tr("Quoted per"), &ImportOptions::pricePer);
    case Setting::Discounting:
        return addChoice(setting, "discounting", tr("Discounts are"), &ImportOptions::discounting);
    case Setting::TermUnit:
        return addChoice(setting, "termUnit", tr("Terms"), &ImportOptions::durationUnit);
    case Setting::Currency:
        return addBox(
            setting, "listCurrency", tr("Currency"), tr("From the file"), [this] { return m_options.currency; },
            [this](const QString& text) { m_options.currency = oneLine(text).toUpper(); });
    case Setting::GpuRate:
        return addBox(
            setting, "gpuRate", tr("Rate for a GPU-hour"), tr("From the file"),
            [this] { return typedPrice(m_options.gpuRate); },
            [this](const QString& text) { m_options.gpuRate = parsePrice(text); });
    case Setting::Sheet:
        return addList(setting, "sheet", tr("Sheet"), &ImportOptions::sheet, [this] { return m_sheets; });
    case Setting::Encoding:
        return addList(setting, "encoding", tr("Encoding"), &ImportOptions::encoding, [] {
            return QStringList{"windows-1252", "windows-1250", "windows-1251", "ISO-8859-1", "macintosh", "Shift_JIS",
                               "GB18030",      "Big5",         "EUC-KR",       "UTF-16LE",   "UTF-16BE"};
        });
    case Setting::BusyAbove:
        return addBox(
            setting, "busyAbove", tr("In use above"), Format({}).percent(0),
            [this] { return m_options.busyAbove > 0 ? Format({}).typed(m_options.busyAbove, Unit::Share) : QString(); },
            [this](const QString& text) {
                m_options.busyAbove = text.isEmpty() ? 0 : parseBoxNumber(text, Unit::Share, {0, 0.99}, Format({}));
            });
    case Setting::Provider:
        return addBox(
            setting, "listProvider", tr("Provider"), tr("From the file"), [this] { return m_options.provider; },
            [this](const QString& text) { m_options.provider = oneLine(text); });
    case Setting::PriceDate:
        return addBox(
            setting, "listDate", tr("Date"), tr("The file’s"),
            [this] { return m_options.priceDate.toString(Qt::ISODate); },
            [this](const QString& text) {
                if (!text.isEmpty() && !QDate::fromString(text, Qt::ISODate).isValid())
                    throw Error(tr("Write the date as year-month-day, such as 2026-05-17."));
                m_options.priceDate = QDate::fromString(text, Qt::ISODate);
            });
    default:
        break;
    }
    auto* tick = new QCheckBox(tr("Add rows that several files hold"));
    connect(tick, &QCheckBox::clicked, this, [this](bool on) {
        m_options.addOverlaps = on;
        emit edited(m_options);
    });
    add(Setting::Overlaps, "addOverlaps", {}, tick, [this, tick] {
        tick->setChecked(m_options.addOverlaps);
        return m_options.addOverlaps;
    });
}

void ReadingForm::showOptions(const ImportOptions& options, const QList<Remark>& remarks, const QStringList& sheets)
{
    m_options = options;
    m_sheets = sheets;
    // A control stays once it has been shown, so that it does not go from under the pointer.
    for (const Remark& remark : remarks) {
        if (!m_pointedTo.contains(remark.about))
            m_pointedTo << remark.about;
    }
    showRows();
}

void ReadingForm::showRows()
{
    for (const Row& row : m_rows)
        row.line->setVisible(row.refresh() || m_showsAll || m_pointedTo.contains(row.setting));
}

bool ReadingForm::ask(Setting setting)
{
    const auto row = std::ranges::find(m_rows, setting, &Row::setting);
    if (row != m_rows.end())
        row->control->setFocus(Qt::TabFocusReason);
    return row != m_rows.end();
}

} // namespace rackoner
