#include "ui/inputs/list_dialog.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/forecasts.h"
#include "model/scenario/inputs/list_rules.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "ui/inputs/forecast_dialog.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/list_editor.h"
#include "ui/widgets/scroll_page.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace rackoner {

namespace {

/// The rows of one of an option's lists.
class OptionListDialog : public FormDialog {
public:
    OptionListDialog(Document& document, const InputRef& ref, QWidget* parent)
        : FormDialog(ref.label(document.scenario()), Text::tr("OK"), parent), m_document(document), m_ref(ref),
          m_format(document.scenario().currency)
    {
        setObjectName("listDialog");
        body().addWidget(plainLabel(ref.input->help(), TextRole::Body, theme().text, Wrap::Yes));
        if (const Value value = ref.get(document.scenario()); ref.input->isSchedule())
            addSteps(std::get<Tiers>(value));
        else
            addCosts(std::get<ExtraCosts>(value));
        body().addWidget(scrolled(m_rows), 1);
        resize(ref.input->isSchedule() ? 480 : 680, 380);
    }

    void accept() override
    {
        try {
            const Value value = m_ref.input->isSchedule() ? Value(steps()) : Value(costs());
            if (const QString fault = faultIn(value, *m_ref.input); !fault.isEmpty())
                throw Error(fault);
            m_document.enter(m_ref.input->label(), m_ref, value);
            FormDialog::accept();
        } catch (const Error& error) {
            showProblem(error.message());
        }
    }

private:
    /// People count the first month as 1, and the lists from 0.
    int monthIn(const QString& text) const
    {
        return static_cast<int>(parseBoxNumber(text, Unit::None, {1, listedMonths.high + 1, true}, m_format)) - 1;
    }

    void addSteps(const Tiers& steps)
    {
        const bool isRamp = m_ref.input == &inputOf<&Option::ramp>();
        m_rows = new ListEditor(
            "steps",
            {{Text::tr("From this month of the term"), {}, m_format.number(isRamp ? 1 : monthsPerYear + 1, 0)},
             {isRamp ? Text::tr("Delivered in all") : Text::tr("Share of the quoted price"),
              {},
              m_format.percent(isRamp ? 0.5 : 0.9)}},
            mostTiers);
        QList<ListEditor::Row> rows;
        for (const Tier& step : steps)
            rows.append({{m_format.number(step.from + 1, 0)}, {m_format.typed(step.rate, Unit::Share)}});
        m_rows->setRows(isRamp && rows.isEmpty() ? QList<ListEditor::Row>(2) : rows);
        if (isRamp)
            return;
        const QString label = Text::tr("Or, in place of the rows, the same change each year");
        m_yearly = makeBox("yearlyChange", {});
        m_yearly->setPlaceholderText(ListEditor::tr("Such as %1").arg(m_format.percent(-0.1)));
        m_yearly->setAccessibleName(label);
        m_yearly->setFixedWidth(140);
        body().addWidget(rowOf({{plainLabel(label, TextRole::Body, theme().text, Wrap::Yes), 1}, {m_yearly, 0}}));
    }

    Tiers steps() const
    {
        if (m_yearly && !m_yearly->text().trimmed().isEmpty())
            return yearlySteps(parseBoxNumber(m_yearly->text(), Unit::Share, {-0.9, 1}, m_format),
                               m_document.scenario().options[m_ref.index].termMonths);
        Tiers made;
        for (const ListEditor::Row& row : m_rows->rows())
            made.append({static_cast<double>(monthIn(row[0].text)),
                         parseBoxNumber(row[1].text, Unit::Share, m_ref.input->valid, m_format)});
        return made;
    }

    void addCosts(const ExtraCosts& costs)
    {
        m_rows = new ListEditor("costs",
                                {{Text::tr("Name")},
                                 {Text::tr("Paid"), labelsOf(choicesOf(ExtraCost::Basis{}))},
                                 {Text::tr("Sum or share")},
                                 {Text::tr("If once: months after signature"), {}, m_format.number(0, 0)}},
                                mostExtraCosts);
        QList<ListEditor::Row> rows;
        for (const ExtraCost& cost : costs)
            rows.append(
                {{cost.name},
                 {{}, static_cast<int>(cost.basis)},
                 {m_format.typed(cost.amount, cost.basis == ExtraCost::Basis::Share ? Unit::Share : Unit::Money)},
                 {cost.month > 0 ? m_format.number(cost.month, 0) : QString()}});
        m_rows->setRows(rows);
    }

    ExtraCosts costs() const
    {
        ExtraCosts made;
        for (const ListEditor::Row& row : m_rows->rows()) {
            const auto basis = static_cast<ExtraCost::Basis>(row[1].choice);
            const bool isShare = basis == ExtraCost::Basis::Share;
            if (basis != ExtraCost::Basis::Once && !row[3].text.isEmpty())
                throw Error(Text::tr("Only a sum that is paid once has a month."));
            made.append({row[0].text, basis,
                         parseBoxNumber(row[2].text, isShare ? Unit::Share : Unit::Money,
                                        isShare ? extraShares : m_ref.input->valid, m_format),
                         row[3].text.isEmpty()
                             ? 0
                             : static_cast<int>(parseBoxNumber(row[3].text, Unit::Months, listedMonths, m_format))});
        }
        return made;
    }

    Document& m_document;
    InputRef m_ref;
    Format m_format;
    ListEditor* m_rows = nullptr;
    QLineEdit* m_yearly = nullptr;
};

} // namespace

bool hasListDialog(const Input& input)
{
    const ValueType type = input.field.type;
    return input.isSchedule() || type == ValueType::CostList || type == ValueType::FactorList ||
           type == ValueType::PeriodList;
}

void openListDialog(Document& document, const InputRef& ref, QWidget* parent)
{
    if (ref.owner().section == Section::Workload)
        (new ForecastDialog(document, ref.index, ref.input == &inputOf<&Workload::periods>(), parent))->open();
    else
        (new OptionListDialog(document, ref, parent))->open();
}

} // namespace rackoner
