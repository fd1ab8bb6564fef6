#pragma once

#include "model/import/io/import_options.h"

#include <QWidget>

namespace rackoner {

/// The choices of how files are read. It shows those that a question or a warning points to, or that have been made.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    explicit ReadingForm(const QList<importing::Setting>& settings);

    void showOptions(const importing::ImportOptions& options, const QList<importing::Remark>& remarks,
                     const QStringList& sheets);
    /// Gives its control the focus. False if it has none.
    bool ask(importing::Setting setting);

signals:
    void edited(const rackoner::importing::ImportOptions& options);

private:
    struct Row {
        importing::Setting setting;
        QWidget* line;
        QWidget* control;
        /// Shows the options' value, and returns whether the user has set it.
        std::function<bool()> refresh;
    };

    void addRow(importing::Setting setting);
    void add(importing::Setting setting, const char* name, const QString& label, QWidget* control,
             std::function<bool()> refresh);
    template <typename Enum>
    void addChoice(importing::Setting setting, const char* name, const QString& label,
                   std::optional<Enum> importing::ImportOptions::*member);
    /// `parse` may throw Error.
    void addBox(importing::Setting setting, const char* name, const QString& label, const QString& placeholder,
                const std::function<QString()>& text, const std::function<void(const QString&)>& parse);
    void addList(importing::Setting setting, const char* name, const QString& label,
                 QString importing::ImportOptions::*member, const std::function<QStringList()>& items);
    void showRows();

    importing::ImportOptions m_options;
    QList<importing::Setting> m_pointedTo;
    QStringList m_sheets;
    std::vector<Row> m_rows;
    bool m_showsAll = false;
};

/// A small label, with its control beside it.
QWidget* labelledControl(const QString& label, QWidget* control);
/// A GPU-hour's price in a box that may be empty. Parsing throws Error.
QString typedPrice(std::optional<double> price);
std::optional<double> parsePrice(const QString& text);

} // namespace rackoner
