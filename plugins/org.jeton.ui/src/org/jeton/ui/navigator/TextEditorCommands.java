package org.jeton.ui.navigator;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.NotEnabledException;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.ui.ISources;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Gives Jeton's commands for text their meaning in Eclipse's editors. A net's editor has handlers of its own. */
public final class TextEditorCommands extends AbstractHandler implements IExecutableExtension {
    private static final String JAVA = "org.eclipse.jdt.ui.edit.text.java.";

    private String name = "";

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        name = (String) data;
    }

    @Override
    public void setEnabled(Object context) {
        var part = HandlerUtil.getVariable(context, ISources.ACTIVE_PART_NAME);
        setBaseEnabled(
                switch (part) {
                    case NavigatorView _ -> name.equals("rename.element");
                    case KernelSourceEditor _ -> name.equals("toggle.comment");
                    case ITextEditor editor -> editor.getEditorInput().getName().endsWith(".java");
                    case null, default -> false;
                });
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        var part = HandlerUtil.getActivePartChecked(event);
        try {
            if (part instanceof NavigatorView navigator) {
                navigator.rename();
            } else if (part instanceof KernelSourceEditor kernels) {
                kernels.toggleComment();
            } else if (name.equals("breakpoint")) {
                var selection = ((ITextEditor) part).getSelectionProvider().getSelection();
                DebugUITools.getToggleBreakpointsTargetManager()
                        .getToggleBreakpointsTarget(part, selection)
                        .toggleLineBreakpoints(part, selection);
            } else {
                part.getSite()
                        .getService(IHandlerService.class)
                        .executeCommand(name.startsWith("org.") ? name : JAVA + name, null);
            }
        } catch (NotEnabledException _) {
            // Nothing at the cursor suits the command.
            return null;
        } catch (CommandException | CoreException e) {
            throw new ExecutionException("Cannot carry out " + name, e);
        }
        return null;
    }
}
