#include "ui/pages/risk/stress_dialog.h"

#include "model/base/error.h"
#include "model/scenario/inputs/what_if_validation.h"
#include "model/text/stress_text.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace rackoner {

StressDialog::StressDialog(Document& document, std::optional<int> index, QWidget* parent)
    : ParameterDialog(document, tr("Your own stress"), parent), m_index(index),
      m_stress(index ? scenario().stresses[*index] : OwnStress()), m_name(makeBox("stressName", m_stress.name)),
      m_demand(numberBox("stressDemand", m_stress.demandFactor, Unit::Share, validDemandFactor)),
      m_after(numberBox("stressAfter", m_stress.afterMonth, Unit::Months, validShockMonth))
{
    body().addWidget(plainLabel(
        tr("What turns out otherwise once the first contract or purchase is signed. The inputs below change from the start."),
        TextRole::Small, theme().muted, Wrap::Yes));
    m_name->setPlaceholderText(tr("Such as: our largest customer leaves"));
    auto* form = new QFormLayout;
    form->setSpacing(6);
    form->addRow(tr("Name"), m_name);
    for (const auto& [label, box] :
         {std::pair(tr("Demand, against the plan"), m_demand.box), {tr("Demand changes after"), m_after.box}}) {
        box->setFixedWidth(150);
        form->addRow(label, box);
    }
    body().addLayout(form);
    addRows({{tr("Becomes"), 150}});
    for (const OwnStress::Setting& setting : std::as_const(m_stress.settings))
        add(setting);
    resize(620, 440);
    setTabOrderFromLayout(*this);
    m_name->setFocus();
}

void StressDialog::addNew(const Parameter& parameter)
{
    add({parameter.key(scenario()), parameter.valueIfSet(scenario()).value_or(0)});
}

void StressDialog::add(const OwnStress::Setting& setting)
{
    const Parameter parameter = Parameter::afterSigning(scenario(), setting.key);
    const NumberBox value = numberBox("becomes", setting.value, parameter.input().unit, parameter.input().valid);
    m_settings.push_back({setting.key, value, addRow(parameter, {value.box})});
}

void StressDialog::apply(Scenario& edited) const
{
    OwnStress stress{m_name->text().trimmed(),
                     valueOf(m_demand, tr("Demand, against the plan")),
                     static_cast<int>(valueOf(m_after, tr("Demand changes after"))),
                     {},
                     m_stress.setAside,
                     m_stress.kept};
    for (const Row& row : m_settings) {
        if (row.widget)
            stress.settings.append(
                {row.key, valueOf(row.value, Parameter::afterSigning(scenario(), row.key).label(scenario()))});
    }
    std::ranges::sort(stress.settings, {}, &OwnStress::Setting::key);
    if (stress.demandFactor == 1 && stress.settings.isEmpty() && stress.setAside.isEmpty())
        throw Error(tr("This stress changes nothing yet. Change the demand, or add an input."));
    if (stress.name.isEmpty())
        stress.name = stressDescription(scenario(), stress).left(longestName);
    if (m_index)
        edited.stresses[*m_index] = stress;
    else
        edited.stresses << stress;
}

} // namespace rackoner
