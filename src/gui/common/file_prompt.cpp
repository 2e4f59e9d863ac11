#include "gui/common/file_prompt.h"

#include <QFileDialog>

namespace ws {
namespace {

QFileDialog* newDialog(QWidget* parent, const QString& title, const QStringList& filters)
{
    auto* dialog = new QFileDialog(parent->window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

QString suffixOf(const QString& filter)
{
    return filter.section("*.", -1).chopped(1);
}

} // namespace

void askFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                   const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = newDialog(parent, title, filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen(dialog->selectedFiles().front()); });
    dialog->open();
}

void askFileToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                   const std::function<void(const QString&, int)>& chosen)
{
    QFileDialog* dialog = newDialog(parent, title, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffixOf(filters.front()));
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        const QString path = dialog->selectedFiles().front();
        const auto named = std::ranges::find(filters, QFileInfo(path).suffix().toLower(), suffixOf);
        const qsizetype selected = std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()));
        chosen(path, static_cast<int>(named == filters.end() ? selected : named - filters.begin()));
    });
    dialog->open();
}

} // namespace ws
