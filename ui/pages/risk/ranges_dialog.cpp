#include "ui/pages/risk/ranges_dialog.h"

#include "model/analysis/risk/offered_ranges.h"
#include "ui/style/text_painting.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace rackoner {

RangesDialog::RangesDialog(Document& document, QWidget* parent) : ParameterDialog(document, tr("Ranges"), parent)
{
    body().addWidget(plainLabel(
        tr("Ranges with the same group rise and fall together. A peaked range is likeliest at the scenario’s value, and a long-tailed one reads its ends as the 5th and 95th percentiles. Those marked as assumed are Rackoner’s starting points, and rest on no data: replace them with what you know."),
        TextRole::Small, theme().muted, Wrap::Yes));
    auto* offered = new QPushButton(tr("Go back to the offered ranges"));
    offered->setObjectName("offeredRanges");
    offered->setAutoDefault(false);
    connect(offered, &QPushButton::clicked, this, [this] { showRanges(offeredRanges(scenario())); });
    addRows({{tr("Low"), 152},
             {tr("High"), 152},
             {tr("Shape"), 116},
             {tr("Group"), 184},
             {{}, textWidth(TextRole::Small, labelOf(choiceOf(Origin::Assumed))) + 4}},
            offered);
    showRanges(rangesInUse(scenario()));
    resize(1060, 600);
    setTabOrderFromLayout(*this);
    if (!m_ranges.empty())
        m_ranges.front().low.box->setFocus();
}

void RangesDialog::showRanges(const QList<Uncertainty>& ranges)
{
    for (const Row& row : std::exchange(m_ranges, {}))
        delete row.widget;
    for (const Uncertainty& range : ranges)
        add(range);
}

void RangesDialog::addNew(const Parameter& parameter)
{
    add(offeredRange(scenario(), parameter));
}

void RangesDialog::add(const Uncertainty& range)
{
    const Parameter parameter = Parameter::afterSigning(scenario(), range.key);
    const Input& input = parameter.input();
    Row row{range,
            numberBox("low", range.low, input.unit, input.valid),
            numberBox("high", range.high, input.unit, input.valid),
            makeList("shape", labelsOf(choicesOf(Distribution{})), static_cast<int>(range.distribution)),
            makeBox("group", range.group),
            {}};
    QLabel* origin =
        plainLabel(range.assumed ? labelOf(choiceOf(Origin::Assumed)) : QString(), TextRole::Small, theme().caution);
    for (const QLineEdit* box : {row.low.box, row.high.box})
        connect(box, &QLineEdit::textEdited, origin, &QLabel::clear);
    row.widget = addRow(parameter, {row.low.box, row.high.box, row.shape, row.group, origin});
    m_ranges.push_back(row);
}

void RangesDialog::apply(Scenario& edited) const
{
    QList<Uncertainty> ranges;
    for (const Row& row : m_ranges) {
        if (!row.widget)
            continue;
        const QString label = Parameter::afterSigning(scenario(), row.range.key).label(scenario());
        Uncertainty& range = ranges.emplace_back(row.range);
        range.low = valueOf(row.low, label);
        range.high = valueOf(row.high, label);
        range.distribution = static_cast<Distribution>(row.shape->currentIndex());
        range.group = row.group->isModified() ? row.group->text().trimmed() : range.group;
        range.assumed = range.assumed && !row.low.box->isModified() && !row.high.box->isModified();
    }
    // The offered ranges are not stored, so that they go on following the sliders.
    edited.uncertainty = ranges == offeredRanges(scenario()) ? QList<Uncertainty>() : ranges;
}

} // namespace rackoner
