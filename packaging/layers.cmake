# The folders of model/ and of ui/, lowest first. Each may include only those before it.
set(model_layers base scenario costs ranking analysis decision storage catalog start explain text import export)
set(ui_layers document style widgets inputs charts pdf pages dialogs window)
