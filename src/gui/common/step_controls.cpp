#include "gui/common/step_controls.h"

#include "formats/refusal.h"
#include "gui/common/icons.h"

namespace ws {

StepControls::StepControls(QWidget* parent) : QWidget(parent)
{
    ui_.setupUi(this);
    ui_.first->setIcon(icon(Glyph::First));
    ui_.back->setIcon(icon(Glyph::Back));
    ui_.forward->setIcon(icon(Glyph::Forward));
    ui_.last->setIcon(icon(Glyph::Last));
}

void StepControls::attach(Stepper& stepper)
{
    stepper_ = &stepper;
    ui_.speed->drive(stepper);
    connect(ui_.first, &QToolButton::clicked, this, [this] { stepper_->goTo(0); });
    connect(ui_.back, &QToolButton::clicked, this, [this] { stepper_->goTo(stepper_->step() - 1); });
    connect(ui_.play, &QToolButton::clicked, this, [this] { stepper_->setPlaying(!stepper_->playing()); });
    connect(ui_.forward, &QToolButton::clicked, this, [this] { stepper_->goTo(stepper_->step() + 1); });
    connect(ui_.last, &QToolButton::clicked, this, [this] { stepper_->goTo(stepper_->count()); });
    connect(ui_.slider, &QSlider::valueChanged, &stepper, &Stepper::goTo);
    connect(&stepper, &Stepper::changed, this, &StepControls::refresh);
    refresh();
}

void StepControls::refresh()
{
    const QSignalBlocker quiet(ui_.slider);
    ui_.slider->setMaximum(std::max(0, stepper_->count() - 1));
    ui_.slider->setValue(stepper_->step());
    ui_.play->setIcon(icon(stepper_->playing() ? Glyph::Pause : Glyph::Play));
    ui_.play->setText(stepper_->playing() ? tr("Pause") : tr("Play"));
    const auto place = [this](int step) { return tr("%1 of %2").arg(grouped(step), grouped(stepper_->count())); };
    // Room for the last step keeps the buttons still.
    ui_.place->setText(place(stepper_->count()));
    ui_.place->setMinimumWidth(0);
    ui_.place->setMinimumWidth(ui_.place->sizeHint().width());
    ui_.place->setText(place(std::min(stepper_->step() + 1, stepper_->count())));
}

} // namespace ws
