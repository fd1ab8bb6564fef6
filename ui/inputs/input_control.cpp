#include "ui/inputs/input_control.h"

#include "model/base/built_in_words.h"
#include "model/base/error.h"
#include "model/catalog/catalog.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/typing.h"
#include "model/text/fleet_text.h"
#include "ui/inputs/currency_dialog.h"
#include "ui/inputs/list_dialog.h"
#include "ui/style/glyphs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/value_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>

namespace rackoner {

namespace {

/// Null unless it is such a name.
QString PriceRow::*namesInCatalog(const Input& input)
{
    if (&input == &inputOf<&Option::model>() || &input == &inputOf<&Workload::model>())
        return &PriceRow::model;
    return &input == &inputOf<&Option::gpu>()        ? &PriceRow::gpu
           : &input == &inputOf<&Option::provider>() ? &PriceRow::provider
                                                     : nullptr;
}

} // namespace

InputControl::InputControl(Document& document, Binding binding) : m_document(document), m_binding(std::move(binding))
{
    QWidget* control = makeControl();
    control->setObjectName(QLatin1String(m_binding.input->key));
    control->setAccessibleName(m_binding.shownLabel());
    control->setAccessibleDescription(m_binding.shownHelp());
    if (!m_check)
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(toolTipOf(m_binding.shownHelp()));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    // It is not made the focus proxy: Tab would then jump to it from wherever this lies in the chain.
    layout->addWidget(control);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

QList<std::pair<QString, Value>> InputControl::candidates() const
{
    const Scenario& scenario = m_document.scenario();
    const Input& input = *m_binding.input;
    QList<std::pair<QString, Value>> all;
    for (const Choice& choice : input.field.choices)
        all.append({labelOf(choice), Chosen{countOf(all)}});
    if (input.field.type == ValueType::Month) {
        const Calendar calendar(scenario, QDate::currentDate());
        for (int month = -2 * monthsPerYear; month <= 3 * monthsPerYear; ++month)
            all.append({calendar.shortMonth(month), calendar.dateAt(month)});
    }
    const bool isToday = &input == &inputOf<&Scenario::today>();
    if (isToday && scenario.today.size() > 1)
        all.append({referenceText(scenario, m_binding.ref()), scenario.today});
    for (const Option& option : isReference(input) ? scenario.options : QList<Option>()) {
        const QString model = isolated(oneLine(option.gpu));
        if (isToday)
            all.append({option.displayName(), QStringList(option.id)});
        else if (option.hasGpus())
            all.append(
                {oneLine(option.gpu).isEmpty() ? option.displayName() : tr("%1 · %2").arg(model, option.displayName()),
                 option.id});
    }
    return all;
}

QWidget* InputControl::makeControl()
{
    const Input& input = *m_binding.input;
    if (input.field.type == ValueType::Flag) {
        m_check = new QCheckBox(withoutMnemonics(m_binding.shownLabel()));
        connect(m_check, &QCheckBox::clicked, this, [this](bool on) { applyOrSay(on); });
        return m_check;
    }
    if (&input == &inputOf<&Option::serves>() || &input == &inputOf<&Option::overflow>() ||
        &input == &inputOf<&Scenario::mix>()) {
        m_button = new QPushButton;
        m_button->setMenu(new QMenu(m_button));
        connect(m_button->menu(), &QMenu::aboutToShow, this, &InputControl::fillIdMenu);
        return m_button;
    }
    if (hasListDialog(input)) {
        m_button = new QPushButton;
        connect(m_button, &QPushButton::clicked, this,
                [this] { openListDialog(m_document, m_binding.ref(), window()); });
        return m_button;
    }
    if (input.field.type == ValueType::Choice || input.field.type == ValueType::Month || isReference(input)) {
        m_list = new QComboBox;
        connect(m_list, &QComboBox::activated, this,
                [this](int index) { applyOrSay(candidates().value(index).second); });
        return m_list;
    }
    m_box = new ValueBox([this](const QString& text) { apply(parse(text)); });
    m_box->setPlaceholderText(input.blank());
    if (input.field.type != ValueType::Number)
        m_box->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    if (namesInCatalog(input))
        offerKnownNames();
    connect(m_box, &ValueBox::problemChanged, this, &InputControl::problemChanged);
    return m_box;
}

void InputControl::offerKnownNames()
{
    QAction* open = m_box->addAction(iconOf(Glyph::ChevronDown, theme().muted), QLineEdit::TrailingPosition);
    open->setText(tr("Choose from the catalog"));
    connect(open, &QAction::triggered, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const QString& name : shippedCatalog().distinct(namesInCatalog(*m_binding.input)))
            menu->addAction(builtInWords(name), this, [this, name] { applyOrSay(name); });
        menu->popup(m_box->mapToGlobal(m_box->rect().bottomLeft()));
    });
}

/// Workloads to serve, or options to use in the order in which they are ticked.
void InputControl::fillIdMenu()
{
    const Scenario& scenario = m_document.scenario();
    const bool isMix = m_binding.input == &inputOf<&Scenario::mix>();
    const bool isWork = m_binding.input == &inputOf<&Option::serves>();
    QList<std::pair<QString, QString>> entries;
    for (int o = 0; o < countOf(scenario.options) && !isWork; ++o) {
        if (const Option& other = scenario.options[o]; isMix || (other.isElastic() && o != m_binding.index()))
            entries.append({other.id, other.displayName()});
    }
    for (const Workload& work : isWork ? scenario.workloads : QList<Workload>())
        entries.append({work.id, work.displayName()});

    QMenu& menu = *m_button->menu();
    menu.clear();
    const auto add = [&](const QString& name, const Value& value, bool isTicked) {
        QAction* action = menu.addAction(withoutMnemonics(name), this, [this, value] { applyOrSay(value); });
        action->setCheckable(true);
        action->setChecked(isTicked);
        return action;
    };
    const Value now = m_binding.ref().get(scenario);
    const auto* typed = std::get_if<QStringList>(&now);
    const bool isSearched = !isMix && !scenario.isHeld(m_binding.index());
    if (isSearched) {
        add(tr("Let Rackoner choose"), Value(), !typed);
        add(isWork ? Text::tr("All workloads") : Text::tr("No overflow"),
            isWork ? scenario.idsOf(WorkloadSet().set()) : QStringList(),
            typed && typed->size() == (isWork ? entries.size() : 0));
        menu.addSeparator();
    }
    const QStringList ticked = typed                   ? *typed
                               : isWork && !isSearched ? scenario.idsOf(WorkloadSet().set())
                                                       : QStringList();
    for (const auto& [id, name] : std::as_const(entries)) {
        QStringList toggled = ticked;
        if (toggled.removeAll(id) == 0)
            toggled << id;
        const bool isAll = isWork && !isSearched && toggled.size() == entries.size();
        add(name, isAll ? Value() : toggled, ticked.contains(id))->setEnabled(!isWork || !toggled.isEmpty());
    }
}

Format InputControl::format() const
{
    const Scenario& scenario = m_document.scenario();
    return Format(m_binding.currency ? m_binding.currency(scenario) : scenario.currency);
}

Value InputControl::parse(const QString& text) const
{
    const Input& input = *m_binding.input;
    if (input.blankText &&
        (text.trimmed().isEmpty() || text.trimmed().compare(input.blank(), Qt::CaseInsensitive) == 0))
        return leftOutValue(input);
    if (input.field.type != ValueType::Number)
        return parseValue(text.trimmed(), input, m_binding.shownLabel(), format());
    return parseBoxNumber(text, m_binding.unit.value_or(input.unit), m_binding.valid.value_or(input.valid), format()) /
           (m_binding.factor ? m_binding.factor(m_document.scenario()) : 1);
}

void InputControl::apply(const Value& value)
{
    if (!m_binding.ref().owner().existsIn(m_document.scenario()))
        return;
    if (const auto* text = std::get_if<QString>(&value); m_binding.input == &inputOf<&Scenario::currency>() &&
                                                         !text->isEmpty() &&
                                                         !isSameName(*text, m_document.scenario().currency))
        askToConvert(m_document, oneLine(*text).toUpper(), window());
    else if (m_binding.apply)
        m_document.edit(m_binding.shownLabel(), [&](Scenario& scenario) { m_binding.apply(scenario, value); });
    else
        m_document.enter(m_binding.shownLabel(), m_binding.ref(), value);
}

void InputControl::applyOrSay(const Value& value)
{
    try {
        apply(value);
        emit problemChanged({});
    } catch (const Error& error) {
        refresh();
        emit problemChanged(error.message());
    }
}

QString InputControl::boxText() const
{
    const Scenario& scenario = m_document.scenario();
    const Input& input = *m_binding.input;
    const Value value = m_binding.ref().get(scenario);
    if (input.blankText && value == leftOutValue(input))
        return {};
    if (!m_binding.factor)
        return valueText(scenario, m_binding.ref());
    const double shown = std::get<double>(value) * m_binding.factor(scenario);
    return m_binding.unit == Unit::None && shown >= 1e6 ? format().count(shown)
                                                        : format().ofInput(shown, m_binding.unit.value_or(input.unit));
}

void InputControl::refresh()
{
    const Scenario& scenario = m_document.scenario();
    const InputRef ref = m_binding.ref();
    // Its page is about to be rebuilt.
    if (!ref.owner().existsIn(scenario))
        return;
    const Value value = ref.get(scenario);
    if (m_check) {
        m_check->setChecked(std::get<bool>(value));
    } else if (m_list) {
        const Value shown = ref.input == &inputOf<&Workload::runsOn>() ? scenario.options[scenario.runsOn(ref.index)].id
                            : ref.input->field.type == ValueType::Month ? Value(scenario.startOr(QDate::currentDate()))
                                                                        : value;
        QStringList names;
        int current = -1;
        for (const auto& [name, candidate] : candidates()) {
            current = candidate == shown ? countOf(names) : current;
            names << name;
        }
        setItems(*m_list, names);
        m_list->setCurrentIndex(current);
    } else if (m_button) {
        showOnButton(m_binding.summary         ? m_binding.summary(scenario)
                     : isReference(*ref.input) ? referenceText(scenario, ref)
                                               : listSummary(scenario, ref, Calendar(scenario, QDate::currentDate())));
    } else {
        m_box->showValue(boxText());
        if (std::exchange(m_shownIndex, ref.index) != ref.index)
            m_box->revert();
    }
}

void InputControl::showOnButton(const QString& text)
{
    const int room = width() - (m_button->menu() ? 40 : 22);
    m_button->setText(withoutMnemonics(m_button->fontMetrics().elidedText(text, Qt::ElideRight, room)));
    m_button->setToolTip(toolTipOf(text + u'\n' + m_binding.shownHelp()));
}

void InputControl::resizeEvent(QResizeEvent*)
{
    if (m_button)
        refresh();
}

void InputControl::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

} // namespace rackoner
