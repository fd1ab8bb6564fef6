#include "ui/dialogs/report_form.h"

#include "model/base/error.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/export/board_report/disclosure.h"
#include "model/storage/scenario_file.h"
#include "ui/inputs/fiscal_year_chooser.h"
#include "ui/inputs/input_control.h"
#include "ui/pdf/logo.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/value_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace rackoner {
namespace {

ValueBox* reportBox(ReportForm& form, const char* name, const QString& placeholder, const ValueBox::Commit& commit)
{
    auto* box = new ValueBox(commit);
    box->setObjectName(QLatin1String(name));
    box->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    box->setPlaceholderText(placeholder);
    QObject::connect(box, &ValueBox::problemChanged, &form, &ReportForm::problemChanged);
    return box;
}

} // namespace

ReportForm::ReportForm(Document& document) : m_document(document)
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setHorizontalSpacing(10);
    form->setVerticalSpacing(4);
    form->addRow(tr("Title"), makeText("reportTitle", &ReportSettings::title, oneLine(document.scenario().title)));
    form->addRow(tr("Organization"), makeText("reportOrganization", &ReportSettings::organization));
    form->addRow(tr("Author"), makeText("reportAuthor", &ReportSettings::author));
    form->addRow(tr("Date"), makeDate("reportDate", &ReportSettings::date, QStringLiteral("yyyy-MM-dd"),
                                      tr("The day of the export")));
    form->addRow(tr("Logo"), makeLogo());
    form->addRow(tr("Note"), makeNote());
    form->addRow(tr("First month"), new InputControl(m_document, {&inputOf<&Scenario::firstMonth>()}));
    QComboBox* fiscalYear = makeFiscalYearChooser(m_document);
    form->addRow(fiscalYear->accessibleName(), fiscalYear);
    QStringList languages{tr("As the window")};
    for (int i = 0; i < languageCount; ++i)
        languages << ownNameOf(static_cast<Language>(i));
    form->addRow(
        tr("Language"),
        makeList(
            "reportLanguage", languages,
            [](const ReportSettings& report) { return report.language ? static_cast<int>(*report.language) + 1 : 0; },
            [](ReportSettings& report, int index) {
                report.language = index == 0 ? std::nullopt : std::optional(static_cast<Language>(index - 1));
            }));
    form->addRow(tr("Paper"), makeList(
                                  "reportPaper", labelsOf(choicesOf(Paper{})),
                                  [](const ReportSettings& report) { return static_cast<int>(report.paper); },
                                  [](ReportSettings& report, int index) { report.paper = static_cast<Paper>(index); }));

    QWidget* onePage = makeCheck("reportOnePage", tr("One page only"), &ReportSettings::onePage,
                                 [](ReportSettings& report, bool on) { report.onePage = on; });
    onePage->setFont(fontFor(TextRole::Strong));
    form->addRow(onePage);
    for (int i = 0; i < reportSectionCount; ++i) {
        const auto section = static_cast<ReportSection>(i);
        QWidget* check = makeCheck(
            "section_" + keyOf(section), labelOf(choiceOf(section)),
            [i](const ReportSettings& report) { return !report.leftOut[i]; },
            [i](ReportSettings& report, bool on) { report.leftOut[i] = !on; });
        follow([check](const ReportSettings& report) { check->setEnabled(!report.onePage); });
        form->addRow(check);
    }
    addAttachment(*form);
}

void ReportForm::addAttachment(QFormLayout& form)
{
    QLabel* heading = plainLabel(tr("Attached to the PDF"), TextRole::Strong);
    heading->setContentsMargins(0, 8, 0, 0);
    form.addRow(heading);
    QWidget* printed = makeCheck("reportAttach", tr("The inputs that it prints"), attachesInputs,
                                 [](ReportSettings& report, bool on) { report.attachesScenario = on; });
    printed->setToolTip(toolTipOf(tr(
        "Whoever has the PDF can then open it in Rackoner and check the numbers. It takes the appendix of assumptions.")));
    form.addRow(printed);
    m_whole = new QCheckBox(tr("The whole scenario file, this once"));
    m_whole->setObjectName("reportAttachWhole");
    form.addRow(m_whole);
    QLabel* parts = plainLabel({}, TextRole::Small, theme().caution, Wrap::Yes);
    parts->setObjectName("reportUnprinted");
    form.addRow(parts);

    const auto show = [this, printed, parts] {
        const Scenario& scenario = m_document.scenario();
        printed->setEnabled(scenario.report.has(ReportSection::Assumptions) && !m_whole->isChecked());
        const QStringList unprinted = m_whole->isChecked() ? unprintedParts(scenario) : QStringList();
        parts->setText(tr("Whoever gets this file also gets:") + u'\n' + bulleted(unprinted));
        parts->setHidden(unprinted.isEmpty());
    };
    follow([show](const ReportSettings&) { show(); });
    connect(m_whole, &QCheckBox::toggled, this, [this, show, parts] {
        show();
        emit shown(parts);
    });
}

Attachment ReportForm::attachment() const
{
    return m_whole->isChecked() ? Attachment::WholeScenario : usualAttachment(m_document.scenario().report);
}

void ReportForm::edit(const Change& change)
{
    m_document.edit(tr("Board report"), [&](Scenario& scenario) { change(scenario.report); });
}

bool ReportForm::tryEdit(const Change& change)
{
    try {
        edit(change);
        emit problemChanged({});
        return true;
    } catch (const Error& error) {
        emit problemChanged(error.message());
        return false;
    }
}

bool ReportForm::commit()
{
    m_noteDelay.stop();
    const QString note = m_note->toPlainText();
    return (!m_note->document()->isModified() || tryEdit([&](ReportSettings& report) { report.note = note; })) &&
           ValueBox::commitAll(*this);
}

void ReportForm::follow(const std::function<void(const ReportSettings&)>& show)
{
    show(m_document.scenario().report);
    connect(&m_document, &Document::changed, this, [this, show] { show(m_document.scenario().report); });
}

QWidget* ReportForm::makeText(const char* name, QString ReportSettings::*member, const QString& placeholder)
{
    ValueBox* box = reportBox(*this, name, placeholder, [this, member](const QString& text) {
        edit([&](ReportSettings& report) { report.*member = text; });
    });
    follow([box, member](const ReportSettings& report) { box->showValue(report.*member); });
    return box;
}

QWidget* ReportForm::makeDate(const char* name, QDate ReportSettings::*member, const QString& format,
                              const QString& placeholder)
{
    const QString example = QDate::currentDate().toString(format);
    ValueBox* box = reportBox(*this, name, placeholder, [this, member, format, example](const QString& text) {
        const QDate date = QDate::fromString(text.trimmed(), format);
        if (!date.isValid() && !text.trimmed().isEmpty())
            throw Error(tr("Write it like %1, or leave it empty.").arg(example));
        edit([&](ReportSettings& report) { report.*member = date; });
    });
    box->setToolTip(toolTipOf(tr("Write it like %1, or leave it empty.").arg(example)));
    follow([box, member, format](const ReportSettings& report) { box->showValue((report.*member).toString(format)); });
    return box;
}

QWidget* ReportForm::makeList(const char* name, const QStringList& items,
                              const std::function<int(const ReportSettings&)>& get,
                              const std::function<void(ReportSettings&, int)>& set)
{
    auto* list = new QComboBox;
    list->setObjectName(QLatin1String(name));
    list->addItems(items);
    follow([list, get](const ReportSettings& report) { list->setCurrentIndex(get(report)); });
    connect(list, &QComboBox::activated, this,
            [this, set](int index) { tryEdit([&](ReportSettings& report) { set(report, index); }); });
    return list;
}

QWidget* ReportForm::makeCheck(const QString& name, const QString& text,
                               const std::function<bool(const ReportSettings&)>& get,
                               const std::function<void(ReportSettings&, bool)>& set)
{
    auto* check = new QCheckBox(text);
    check->setObjectName(name);
    follow([check, get](const ReportSettings& report) { check->setChecked(get(report)); });
    connect(check, &QCheckBox::clicked, this,
            [this, set](bool on) { tryEdit([&](ReportSettings& report) { set(report, on); }); });
    return check;
}

QWidget* ReportForm::makeNote()
{
    m_note = new QPlainTextEdit(m_document.scenario().report.note);
    m_note->setObjectName("reportNote");
    m_note->setPlaceholderText(tr("For the foot of page one"));
    m_note->setTabChangesFocus(true);
    m_note->setFixedHeight(62);
    m_noteDelay.setSingleShot(true);
    m_noteDelay.setInterval(700);
    connect(m_note, &QPlainTextEdit::textChanged, &m_noteDelay, qOverload<>(&QTimer::start));
    connect(&m_noteDelay, &QTimer::timeout, this,
            [this] { tryEdit([this](ReportSettings& report) { report.note = m_note->toPlainText(); }); });
    return m_note;
}

QLayout* ReportForm::makeLogo()
{
    QPushButton* choose = linkButton({});
    choose->setObjectName("reportLogo");
    QPushButton* remove = linkButton(tr("Remove"));
    follow([choose, remove](const ReportSettings& report) {
        choose->setText(report.logo.isEmpty() ? tr("Choose a picture…") : tr("Choose another…"));
        remove->setEnabled(!report.logo.isEmpty());
    });
    connect(choose, &QPushButton::clicked, this, [this] {
        askWhichToOpen(
            *this, tr("Choose a logo"), tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif)"),
            [this](const QString& path) { tryEdit([&](ReportSettings& report) { report.logo = logoFrom(path); }); });
    });
    connect(remove, &QPushButton::clicked, this,
            [this] { tryEdit([](ReportSettings& report) { report.logo.clear(); }); });
    auto* line = new QHBoxLayout;
    line->addWidget(choose);
    line->addStretch();
    line->addWidget(remove);
    return line;
}

} // namespace rackoner
