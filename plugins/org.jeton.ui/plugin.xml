<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.jeton.ui.app.Application"/></application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="org.jeton.ui.application" name="Jeton">
      <property name="appName" value="Jeton"/>
      <property name="windowImages" value="icons/net.svg,icons/jeton.svg"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>

  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.jeton.ui.perspective" name="Draw" icon="icons/draw.svg" class="org.jeton.ui.app.Perspective"/>
    <perspective id="org.jeton.ui.perspective.code" name="Code" icon="icons/code.svg" class="org.jeton.ui.app.Perspective"/>
    <perspective id="org.jeton.ui.perspective.run" name="Run" icon="icons/console.svg" class="org.jeton.ui.app.Perspective"/>
    <perspective id="org.jeton.ui.perspective.debug" name="Debug" icon="icons/debug.svg" class="org.jeton.ui.app.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.jeton.ui.editor" name="Net Editor" icon="icons/net.svg" class="org.jeton.ui.editor.NetEditor"
            extensions="jeton" default="true" matchingStrategy="org.jeton.ui.editor.NetMatcher"/>
    <editor id="org.jeton.ui.trace" name="Trace" icon="icons/trace.svg" class="org.jeton.ui.replay.TraceEditor"/>
    <editor id="org.jeton.ui.analysis" name="Analysis" icon="icons/trace.svg" class="org.jeton.ui.board.AnalysisEditor"/>
    <editor id="org.jeton.ui.attached" name="Attached Run" icon="icons/attach.svg" class="org.jeton.ui.replay.AttachEditor"/>
    <editor id="org.jeton.ui.prediction" name="Prediction" icon="icons/predict.svg" class="org.jeton.ui.predict.PredictionEditor"/>
    <editor id="org.jeton.ui.kernels" name="Kernels" icon="icons/device.svg" class="org.jeton.ui.kernels.KernelsEditor"/>
    <editor id="org.jeton.ui.verification" name="Verification" icon="icons/verify.svg" class="org.jeton.ui.verify.VerificationEditor"/>
    <editor id="org.jeton.ui.monitorEditor" name="Monitor" icon="icons/monitor.svg" class="org.jeton.ui.monitor.MonitorEditor"/>
    <editor id="org.jeton.ui.sequenceEditor" name="Control Sequence" icon="icons/sequence.svg" class="org.jeton.ui.sequence.SequenceEditor"/>
    <editor id="org.jeton.ui.start" name="Welcome" icon="icons/net.svg" class="org.jeton.ui.app.StartPage"/>
    <editor id="org.jeton.ui.kernelSource" name="OpenCL Editor" icon="icons/device.svg" class="org.jeton.ui.navigator.KernelSourceEditor"
            extensions="cl,h" default="true" contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.jeton.ui.problems" name="Problems" icon="icons/warning.svg" class="org.jeton.ui.view.ProblemsView"/>
    <view id="org.jeton.ui.executions" name="Executions" icon="icons/table.svg" class="org.jeton.ui.monitor.ExecutionsView"/>
    <view id="org.jeton.ui.outline" name="Outline" icon="icons/outline.svg" class="org.jeton.ui.view.OutlineView"/>
    <view id="org.jeton.ui.generated" name="Generated Java" icon="icons/code.svg" class="org.jeton.ui.view.JavaView"/>
    <view id="org.jeton.ui.navigator" name="Project" icon="icons/open.svg" class="org.jeton.ui.navigator.NavigatorView"/>
    <view id="org.jeton.ui.manual" name="Manual" icon="icons/help.svg" class="org.jeton.ui.help.ManualView"/>
  </extension>
  <extension point="org.eclipse.ui.console.consolePageParticipants">
    <consolePageParticipant id="org.jeton.ui.consoleMenu" class="org.jeton.ui.console.ConsoleMenu">
      <enablement><instanceof value="org.eclipse.ui.console.MessageConsole"/></enablement>
    </consolePageParticipant>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.jeton.ui.halted" name="Stopped in the debugger" parentId="org.eclipse.ui.contexts.window"/>
  </extension>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="org.jeton.ui.program" name="Jeton" modes="debug" public="false"/>
  </extension>
  <extension id="problem" name="Jeton's problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <file-association content-type="org.eclipse.core.runtime.text" file-extensions="jeton,cl,h,seq"/>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="org.jeton.ui.renamer" name="Rename in nets" class="org.jeton.ui.project.NetRenamer">
      <enablement><with variable="element"><instanceof value="org.eclipse.jdt.core.IMember"/></with></enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.jdt.ui.queryParticipants">
    <queryParticipant id="org.jeton.ui.searcher" name="Nets" nature="org.eclipse.jdt.core.javanature" class="org.jeton.ui.project.NetSearcher"/>
  </extension>

  <!-- An activity that is never enabled hides what Eclipse's bundles offer for its own kind of projects and launches. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.jeton.ui.eclipse" name="Eclipse's own IDE">
      <enabledWhen><not><and/></not></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.jeton.ui.eclipse" pattern="org\.eclipse\.(team\.ui|compare)/.*"/>
    <activityPatternBinding activityId="org.jeton.ui.eclipse" pattern="org\.eclipse\.debug\.ui/.*[cC]ontextualLaunch.*"/>
  </extension>

  <!-- Those without a handler here get one from the front editor. -->
  <extension point="org.eclipse.ui.commands">
    <command id="org.jeton.ui.new" name="New Net" defaultHandler="org.jeton.ui.app.AppHandler"/>
    <command id="org.jeton.ui.open" name="Open" defaultHandler="org.jeton.ui.app.AppHandler"/>
    <command id="org.jeton.ui.openFolder" name="Open a StarVZ Folder" defaultHandler="org.jeton.ui.app.AppHandler"/>
    <command id="org.jeton.ui.export" name="Export Picture"/>
    <command id="org.jeton.ui.exportPnml" name="Export PNML"/>
    <command id="org.jeton.ui.format" name="Format Text" defaultHandler="org.jeton.ui.navigator.TextEditorCommands:format"/>
    <command id="org.jeton.ui.rename" name="Rename" defaultHandler="org.jeton.ui.navigator.TextEditorCommands:rename.element"/>
    <command id="org.jeton.ui.complete" name="Complete" defaultHandler="org.jeton.ui.navigator.TextEditorCommands:org.eclipse.ui.edit.text.contentAssist.proposals"/>
    <command id="org.jeton.ui.definition" name="Go to Definition" defaultHandler="org.jeton.ui.navigator.TextEditorCommands:open.editor"/>
    <command id="org.jeton.ui.fix" name="Quick Fix" defaultHandler="org.jeton.ui.navigator.TextEditorCommands:correction.assist.proposals"/>
    <command id="org.jeton.ui.turn" name="Switch between Canvas and Text"/>
    <command id="org.jeton.ui.zoomIn" name="Zoom In"/>
    <command id="org.jeton.ui.zoomOut" name="Zoom Out"/>
    <command id="org.jeton.ui.zoomReset" name="Actual Size"/>
    <command id="org.jeton.ui.fit" name="Zoom to Fit"/>
    <command id="org.jeton.ui.arrange" name="Lay Out the Net"/>
    <command id="org.jeton.ui.extract" name="Extract Module..."/>
    <command id="org.jeton.ui.inline" name="Inline Subnet"/>
    <command id="org.jeton.ui.row" name="Line Up in a Row"/>
    <command id="org.jeton.ui.column" name="Line Up in a Column"/>
    <command id="org.jeton.ui.evenlyAcross" name="Space Evenly Across"/>
    <command id="org.jeton.ui.evenlyDown" name="Space Evenly Down"/>
    <command id="org.jeton.ui.run" name="Run" defaultHandler="org.jeton.ui.app.RunHandler:run"/>
    <command id="org.jeton.ui.again" name="Run Again" defaultHandler="org.jeton.ui.app.RunHandler:again"/>
    <command id="org.jeton.ui.stop" name="Stop" defaultHandler="org.jeton.ui.app.RunHandler:stop"/>
    <command id="org.jeton.ui.simulate" name="Simulate"/>
    <command id="org.jeton.ui.simulateAgain" name="Simulate Again"/>
    <command id="org.jeton.ui.sequence" name="Play a Control Sequence"/>
    <command id="org.jeton.ui.attach" name="Attach" defaultHandler="org.jeton.ui.app.RunHandler:attach"/>
    <command id="org.jeton.ui.allowEffects" name="Allow Effects in Tools" defaultHandler="org.jeton.ui.AllowEffects"/>
    <command id="org.jeton.ui.verify" name="Verify" defaultHandler="org.jeton.ui.app.RunHandler:verify"/>
    <command id="org.jeton.ui.predict" name="Predict" defaultHandler="org.jeton.ui.app.RunHandler:predict"/>
    <command id="org.jeton.ui.inspectKernels" name="Inspect Kernels" defaultHandler="org.jeton.ui.app.RunHandler:kernels"/>
    <command id="org.jeton.ui.monitor" name="Monitor" defaultHandler="org.jeton.ui.app.RunHandler:monitor"/>
    <command id="org.jeton.ui.watch" name="Monitor an Address" defaultHandler="org.jeton.ui.app.RunHandler:watch"/>
    <command id="org.jeton.ui.build" name="Generate Program" defaultHandler="org.jeton.ui.app.RunHandler:build"/>
    <command id="org.jeton.ui.java" name="Show Generated Java" defaultHandler="org.jeton.ui.app.RunHandler:java"/>
    <command id="org.jeton.ui.layout" name="Switch the Perspective" defaultHandler="org.jeton.ui.app.PerspectiveHandler">
      <commandParameter id="perspective" name="Perspective" optional="false"/>
    </command>
    <command id="org.jeton.ui.about" name="About Jeton" defaultHandler="org.jeton.ui.app.AppHandler"/>
    <command id="org.jeton.ui.start" name="Welcome" defaultHandler="org.jeton.ui.app.AppHandler"/>
    <command id="org.jeton.ui.theme" name="Switch between Light and Dark" defaultHandler="org.jeton.ui.app.AppHandler"/>
    <command id="org.jeton.ui.references" name="Find References" defaultHandler="org.jeton.ui.navigator.TextEditorCommands:search.references.in.project"/>
    <command id="org.jeton.ui.comment" name="Toggle Comment" defaultHandler="org.jeton.ui.navigator.TextEditorCommands:toggle.comment"/>
    <command id="org.jeton.ui.parameters" name="Show Parameters" defaultHandler="org.jeton.ui.navigator.TextEditorCommands:org.eclipse.ui.edit.text.contentAssist.contextInformation"/>
    <command id="org.jeton.ui.dim" name="Dim All but the Neighbours"/>
    <command id="org.jeton.ui.openProject" name="Open a Project" defaultHandler="org.jeton.ui.navigator.ProjectCommands"/>
    <command id="org.jeton.ui.openResource" name="Open Resource" defaultHandler="org.jeton.ui.navigator.ProjectCommands"/>
    <command id="org.jeton.ui.search" name="Search and Replace in Files" defaultHandler="org.jeton.ui.navigator.ProjectCommands"/>
    <command id="org.jeton.ui.breakpoint" name="Toggle Breakpoint" defaultHandler="org.jeton.ui.navigator.TextEditorCommands:breakpoint"/>
    <command id="org.jeton.ui.condition" name="Set the Breakpoint's Condition"/>
    <command id="org.jeton.ui.debug" name="Debug" defaultHandler="org.jeton.ui.app.RunHandler:debug"/>
    <command id="org.jeton.ui.stepInto" name="Step Into" defaultHandler="org.jeton.ui.debug.StepCommands:into"/>
    <command id="org.jeton.ui.stepOver" name="Step Over" defaultHandler="org.jeton.ui.debug.StepCommands:over"/>
    <command id="org.jeton.ui.stepOut" name="Step Out" defaultHandler="org.jeton.ui.debug.StepCommands:out"/>
    <command id="org.jeton.ui.resume" name="Resume" defaultHandler="org.jeton.ui.debug.StepCommands:resume"/>
    <command id="org.jeton.ui.evaluate" name="Evaluate" defaultHandler="org.jeton.ui.debug.StepCommands:evaluate"/>
    <command id="org.jeton.ui.exceptions" name="Stop Where an Exception Is Thrown" defaultHandler="org.jeton.ui.debug.StepCommands:exceptions"/>
    <command id="org.jeton.ui.showAll" name="Show Jeton's Own Code in the Debugger" defaultHandler="org.jeton.ui.debug.StepCommands:all"/>
    <command id="org.jeton.ui.manual" name="Manual" defaultHandler="org.jeton.ui.help.HelpCommands"/>
    <command id="org.jeton.ui.preferences" name="Preferences" defaultHandler="org.jeton.ui.help.HelpCommands"/>
  </extension>

  <!-- A scheme of its own, since Eclipse's binds keys to much that this product does not have. -->
  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.jeton.ui.keys" name="Jeton"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+N" commandId="org.jeton.ui.new"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+O" commandId="org.jeton.ui.open"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+S" commandId="org.eclipse.ui.file.save"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+S" commandId="org.eclipse.ui.file.saveAs"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+W" commandId="org.eclipse.ui.file.close"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+Q" commandId="org.eclipse.ui.file.exit"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+Z" commandId="org.eclipse.ui.edit.undo"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+Z" commandId="org.eclipse.ui.edit.redo"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+Y" commandId="org.eclipse.ui.edit.redo"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+X" commandId="org.eclipse.ui.edit.cut"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+C" commandId="org.eclipse.ui.edit.copy"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+V" commandId="org.eclipse.ui.edit.paste"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+A" commandId="org.eclipse.ui.edit.selectAll"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+F" commandId="org.eclipse.ui.edit.findReplace"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+F" commandId="org.jeton.ui.format"/>
    <key schemeId="org.jeton.ui.keys" sequence="F2" commandId="org.jeton.ui.rename"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+SPACE" commandId="org.jeton.ui.complete"/>
    <key schemeId="org.jeton.ui.keys" sequence="F3" commandId="org.jeton.ui.definition"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+1" commandId="org.jeton.ui.fix"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+E" commandId="org.jeton.ui.turn"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+=" commandId="org.jeton.ui.zoomIn"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1++" commandId="org.jeton.ui.zoomIn"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+-" commandId="org.jeton.ui.zoomOut"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+0" commandId="org.jeton.ui.zoomReset"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+9" commandId="org.jeton.ui.fit"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+L" commandId="org.jeton.ui.arrange"/>
    <key schemeId="org.jeton.ui.keys" sequence="F5" commandId="org.jeton.ui.run"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+F5" commandId="org.jeton.ui.again"/>
    <key schemeId="org.jeton.ui.keys" sequence="M2+F5" commandId="org.jeton.ui.stop"/>
    <key schemeId="org.jeton.ui.keys" sequence="F6" commandId="org.jeton.ui.simulate"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+F6" commandId="org.jeton.ui.simulateAgain"/>
    <key schemeId="org.jeton.ui.keys" sequence="M2+F6" commandId="org.jeton.ui.verify"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+F7" commandId="org.jeton.ui.predict"/>
    <key schemeId="org.jeton.ui.keys" sequence="M2+F7" commandId="org.jeton.ui.inspectKernels"/>
    <key schemeId="org.jeton.ui.keys" sequence="F7" commandId="org.jeton.ui.monitor"/>
    <key schemeId="org.jeton.ui.keys" sequence="F4" commandId="org.jeton.ui.java"/>
    <key schemeId="org.jeton.ui.keys" sequence="F1" commandId="org.jeton.ui.manual"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+R" commandId="org.jeton.ui.openResource"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+H" commandId="org.jeton.ui.search"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+G" commandId="org.jeton.ui.references"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+/" commandId="org.jeton.ui.comment"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+SPACE" commandId="org.jeton.ui.parameters"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+D" commandId="org.jeton.ui.dim"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+B" commandId="org.jeton.ui.breakpoint"/>
    <key schemeId="org.jeton.ui.keys" sequence="F11" commandId="org.jeton.ui.debug"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+I" commandId="org.jeton.ui.evaluate"/>
    <key schemeId="org.jeton.ui.keys" sequence="F5" commandId="org.jeton.ui.stepInto" contextId="org.jeton.ui.halted"/>
    <key schemeId="org.jeton.ui.keys" sequence="F6" commandId="org.jeton.ui.stepOver" contextId="org.jeton.ui.halted"/>
    <key schemeId="org.jeton.ui.keys" sequence="F7" commandId="org.jeton.ui.stepOut" contextId="org.jeton.ui.halted"/>
    <key schemeId="org.jeton.ui.keys" sequence="F8" commandId="org.jeton.ui.resume" contextId="org.jeton.ui.halted"/>
    <!-- Eclipse's text editors leave these keys to commands. -->
    <key schemeId="org.jeton.ui.keys" sequence="HOME" commandId="org.eclipse.ui.edit.text.goto.lineStart" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="END" commandId="org.eclipse.ui.edit.text.goto.lineEnd" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M2+HOME" commandId="org.eclipse.ui.edit.text.select.lineStart" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M2+END" commandId="org.eclipse.ui.edit.text.select.lineEnd" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+ARROW_LEFT" commandId="org.eclipse.ui.edit.text.goto.wordPrevious" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+ARROW_RIGHT" commandId="org.eclipse.ui.edit.text.goto.wordNext" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+ARROW_LEFT" commandId="org.eclipse.ui.edit.text.select.wordPrevious" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+ARROW_RIGHT" commandId="org.eclipse.ui.edit.text.select.wordNext" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+BS" commandId="org.eclipse.ui.edit.text.deletePreviousWord" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+DEL" commandId="org.eclipse.ui.edit.text.deleteNextWord" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="DEL" commandId="org.eclipse.ui.edit.delete" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+L" commandId="org.eclipse.ui.edit.text.goto.line" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M1+M2+O" commandId="org.eclipse.jdt.ui.edit.text.java.organize.imports" contextId="org.eclipse.ui.textEditorScope"/>
    <key schemeId="org.jeton.ui.keys" sequence="M3+4" commandId="org.jeton.ui.layout">
      <parameter id="perspective" value="org.jeton.ui.perspective.debug"/>
    </key>
    <key schemeId="org.jeton.ui.keys" sequence="M3+1" commandId="org.jeton.ui.layout">
      <parameter id="perspective" value="org.jeton.ui.perspective"/>
    </key>
    <key schemeId="org.jeton.ui.keys" sequence="M3+2" commandId="org.jeton.ui.layout">
      <parameter id="perspective" value="org.jeton.ui.perspective.code"/>
    </key>
    <key schemeId="org.jeton.ui.keys" sequence="M3+3" commandId="org.jeton.ui.layout">
      <parameter id="perspective" value="org.jeton.ui.perspective.run"/>
    </key>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu">
      <menu id="org.jeton.ui.menu.file" label="File" mnemonic="F">
        <command commandId="org.jeton.ui.new" label="New Net…" icon="icons/new.svg"/>
        <command commandId="org.jeton.ui.open" label="Open…" icon="icons/open.svg"/>
        <command commandId="org.jeton.ui.openProject" label="Open a Project…"/>
        <command commandId="org.jeton.ui.openResource" label="Open Resource…"/>
        <command commandId="org.jeton.ui.openFolder" label="Open a StarVZ Folder…"/>
        <menu id="org.jeton.ui.menu.recent" label="Open Recent">
          <dynamic id="org.jeton.ui.recent" class="org.jeton.ui.app.RecentMenu"/>
        </menu>
        <separator name="group2" visible="true"/>
        <command commandId="org.eclipse.ui.file.save" icon="icons/save.svg"/>
        <command commandId="org.eclipse.ui.file.saveAs" label="Save As…"/>
        <command commandId="org.jeton.ui.export" label="Export Picture…"/>
        <command commandId="org.jeton.ui.exportPnml" label="Export PNML…"/>
        <command commandId="org.jeton.ui.preferences" label="Preferences…"/>
        <separator name="group6" visible="true"/>
        <command commandId="org.eclipse.ui.file.close"/>
        <command commandId="org.eclipse.ui.file.exit" label="Quit"/>
      </menu>
      <menu id="org.jeton.ui.menu.edit" label="Edit" mnemonic="E">
        <command commandId="org.eclipse.ui.edit.undo" icon="icons/undo.svg"/>
        <command commandId="org.eclipse.ui.edit.redo" icon="icons/redo.svg"/>
        <separator name="group2" visible="true"/>
        <command commandId="org.eclipse.ui.edit.cut"/>
        <command commandId="org.eclipse.ui.edit.copy"/>
        <command commandId="org.eclipse.ui.edit.paste"/>
        <command commandId="org.eclipse.ui.edit.delete"/>
        <command commandId="org.eclipse.ui.edit.selectAll"/>
        <separator name="group8" visible="true"/>
        <command commandId="org.jeton.ui.complete"/>
        <command commandId="org.jeton.ui.fix"/>
        <command commandId="org.jeton.ui.definition"/>
        <command commandId="org.jeton.ui.references"/>
        <command commandId="org.jeton.ui.parameters"/>
        <command commandId="org.jeton.ui.comment"/>
        <command commandId="org.jeton.ui.rename"/>
        <separator name="search" visible="true"/>
        <command commandId="org.eclipse.ui.edit.findReplace" label="Find and Replace…"/>
        <command commandId="org.jeton.ui.search" label="Search and Replace in Files…"/>
        <command commandId="org.jeton.ui.format"/>
      </menu>
      <menu id="org.jeton.ui.menu.arrange" label="Arrange" mnemonic="A">
        <command commandId="org.jeton.ui.row"/>
        <command commandId="org.jeton.ui.column"/>
        <command commandId="org.jeton.ui.evenlyAcross"/>
        <command commandId="org.jeton.ui.evenlyDown"/>
        <separator name="group4" visible="true"/>
        <command commandId="org.jeton.ui.arrange" icon="icons/arrange.svg"/>
        <command commandId="org.jeton.ui.extract" icon="icons/subnet.svg"/>
        <command commandId="org.jeton.ui.inline"/>
      </menu>
      <menu id="org.jeton.ui.menu.view" label="View" mnemonic="V">
        <command commandId="org.jeton.ui.turn"/>
        <command commandId="org.jeton.ui.dim"/>
        <separator name="group1" visible="true"/>
        <command commandId="org.jeton.ui.zoomIn" icon="icons/zoom-in.svg"/>
        <command commandId="org.jeton.ui.zoomOut" icon="icons/zoom-out.svg"/>
        <command commandId="org.jeton.ui.zoomReset"/>
        <command commandId="org.jeton.ui.fit" icon="icons/fit.svg"/>
        <separator name="group6" visible="true"/>
        <command commandId="org.eclipse.ui.views.showView" label="Project">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.jeton.ui.navigator"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Console">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.ui.console.ConsoleView"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Problems">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.jeton.ui.problems"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Executions">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.jeton.ui.executions"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Outline">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.jeton.ui.outline"/>
        </command>
        <separator name="perspectives" visible="true"/>
        <command commandId="org.jeton.ui.layout" label="Draw Perspective" style="radio">
          <parameter name="perspective" value="org.jeton.ui.perspective"/>
        </command>
        <command commandId="org.jeton.ui.layout" label="Code Perspective" style="radio">
          <parameter name="perspective" value="org.jeton.ui.perspective.code"/>
        </command>
        <command commandId="org.jeton.ui.layout" label="Run Perspective" style="radio">
          <parameter name="perspective" value="org.jeton.ui.perspective.run"/>
        </command>
        <command commandId="org.jeton.ui.layout" label="Debug Perspective" style="radio">
          <parameter name="perspective" value="org.jeton.ui.perspective.debug"/>
        </command>
        <command commandId="org.eclipse.ui.window.resetPerspective" label="Reset the Perspective…"/>
        <separator name="theme" visible="true"/>
        <command commandId="org.jeton.ui.theme"/>
      </menu>
      <menu id="org.jeton.ui.menu.run" label="Run" mnemonic="R">
        <command commandId="org.jeton.ui.run" label="Run…" icon="icons/run.svg"/>
        <command commandId="org.jeton.ui.again" icon="icons/again.svg"/>
        <menu id="org.jeton.ui.menu.configurations" label="Run a Configuration">
          <dynamic id="org.jeton.ui.configurations" class="org.jeton.ui.run.ConfigurationMenu"/>
        </menu>
        <command commandId="org.jeton.ui.stop" icon="icons/stop.svg"/>
        <command commandId="org.jeton.ui.monitor" icon="icons/monitor.svg"/>
        <command commandId="org.jeton.ui.watch" label="Monitor an Address…"/>
        <separator name="group3" visible="true"/>
        <command commandId="org.jeton.ui.simulate" label="Simulate…" icon="icons/simulate.svg"/>
        <command commandId="org.jeton.ui.simulateAgain" icon="icons/restart.svg"/>
        <command commandId="org.jeton.ui.sequence" label="Play a Control Sequence…" icon="icons/sequence.svg"/>
        <command commandId="org.jeton.ui.attach" label="Attach…" icon="icons/attach.svg"/>
        <separator name="group8" visible="true"/>
        <command commandId="org.jeton.ui.verify" label="Verify…" icon="icons/verify.svg"/>
        <command commandId="org.jeton.ui.predict" label="Predict…" icon="icons/predict.svg"/>
        <command commandId="org.jeton.ui.allowEffects" style="toggle"/>
        <command commandId="org.jeton.ui.inspectKernels" label="Inspect Kernels…" icon="icons/device.svg"/>
        <command commandId="org.jeton.ui.build" label="Generate Program…"/>
        <command commandId="org.jeton.ui.java" icon="icons/code.svg"/>
      </menu>
      <menu id="org.jeton.ui.menu.debug" label="Debug" mnemonic="D">
        <command commandId="org.jeton.ui.debug" icon="icons/debug.svg"/>
        <command commandId="org.jeton.ui.breakpoint" icon="icons/breakpoint.svg"/>
        <command commandId="org.jeton.ui.condition" label="Set the Breakpoint's Condition…"/>
        <command commandId="org.jeton.ui.exceptions" style="toggle"/>
        <separator name="steps" visible="true"/>
        <command commandId="org.jeton.ui.stepInto" icon="icons/into.svg"/>
        <command commandId="org.jeton.ui.stepOver" icon="icons/over.svg"/>
        <command commandId="org.jeton.ui.stepOut" icon="icons/out.svg"/>
        <command commandId="org.jeton.ui.resume" icon="icons/resume.svg"/>
        <command commandId="org.jeton.ui.evaluate" label="Evaluate…"/>
        <command commandId="org.jeton.ui.showAll" style="toggle"/>
      </menu>
      <menu id="org.jeton.ui.menu.help" label="Help" mnemonic="H">
        <command commandId="org.jeton.ui.manual" icon="icons/help.svg"/>
        <command commandId="org.jeton.ui.start" icon="icons/net.svg"/>
        <command commandId="org.jeton.ui.about"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar">
      <toolbar id="org.jeton.ui.toolbar">
        <command commandId="org.jeton.ui.new" icon="icons/new.svg"/>
        <command commandId="org.jeton.ui.open" icon="icons/open.svg"/>
        <command commandId="org.eclipse.ui.file.save" icon="icons/save.svg"/>
        <separator name="group3" visible="true"/>
        <command commandId="org.eclipse.ui.edit.undo" icon="icons/undo.svg"/>
        <command commandId="org.eclipse.ui.edit.redo" icon="icons/redo.svg"/>
        <separator name="group6" visible="true"/>
        <command commandId="org.jeton.ui.zoomOut" icon="icons/zoom-out.svg"/>
        <command commandId="org.jeton.ui.zoomIn" icon="icons/zoom-in.svg"/>
        <command commandId="org.jeton.ui.fit" icon="icons/fit.svg"/>
        <command commandId="org.jeton.ui.arrange" icon="icons/arrange.svg"/>
        <separator name="group11" visible="true"/>
        <command commandId="org.jeton.ui.run" icon="icons/run.svg"/>
        <command commandId="org.jeton.ui.again" icon="icons/again.svg"/>
        <command commandId="org.jeton.ui.stop" icon="icons/stop.svg"/>
        <command commandId="org.jeton.ui.monitor" icon="icons/monitor.svg"/>
        <separator name="group15" visible="true"/>
        <command commandId="org.jeton.ui.simulate" icon="icons/simulate.svg"/>
        <command commandId="org.jeton.ui.verify" icon="icons/verify.svg"/>
        <command commandId="org.jeton.ui.attach" icon="icons/attach.svg"/>
        <separator name="debug" visible="true"/>
        <command commandId="org.jeton.ui.debug" icon="icons/debug.svg"/>
        <command commandId="org.jeton.ui.stepInto" icon="icons/into.svg"/>
        <command commandId="org.jeton.ui.stepOver" icon="icons/over.svg"/>
        <command commandId="org.jeton.ui.stepOut" icon="icons/out.svg"/>
        <command commandId="org.jeton.ui.resume" icon="icons/resume.svg"/>
        <separator name="perspectives" visible="true"/>
        <command commandId="org.jeton.ui.layout" label="Draw Perspective" tooltip="Draw Perspective" icon="icons/draw.svg" style="radio">
          <parameter name="perspective" value="org.jeton.ui.perspective"/>
        </command>
        <command commandId="org.jeton.ui.layout" label="Code Perspective" tooltip="Code Perspective" icon="icons/code.svg" style="radio">
          <parameter name="perspective" value="org.jeton.ui.perspective.code"/>
        </command>
        <command commandId="org.jeton.ui.layout" label="Run Perspective" tooltip="Run Perspective" icon="icons/console.svg" style="radio">
          <parameter name="perspective" value="org.jeton.ui.perspective.run"/>
        </command>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="popup:org.jeton.ui.text">
      <command commandId="org.jeton.ui.definition"/>
      <command commandId="org.jeton.ui.references"/>
      <command commandId="org.jeton.ui.breakpoint"/>
      <command commandId="org.jeton.ui.condition" label="Set the Breakpoint's Condition…"/>
      <command commandId="org.jeton.ui.fix"/>
      <command commandId="org.jeton.ui.rename"/>
      <separator name="whole" visible="true"/>
      <command commandId="org.jeton.ui.turn"/>
      <command commandId="org.jeton.ui.java"/>
      <command commandId="org.jeton.ui.format"/>
      <separator name="clipboard" visible="true"/>
      <command commandId="org.eclipse.ui.edit.cut"/>
      <command commandId="org.eclipse.ui.edit.copy"/>
      <command commandId="org.eclipse.ui.edit.paste"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.jeton.ui.canvas">
      <command commandId="org.jeton.ui.rename"/>
      <command commandId="org.jeton.ui.turn"/>
      <command commandId="org.jeton.ui.java"/>
      <separator name="group2" visible="true"/>
      <command commandId="org.eclipse.ui.edit.cut"/>
      <command commandId="org.eclipse.ui.edit.copy"/>
      <command commandId="org.eclipse.ui.edit.paste"/>
      <command commandId="org.eclipse.ui.edit.delete"/>
      <separator name="group7" visible="true"/>
      <command commandId="org.jeton.ui.row"/>
      <command commandId="org.jeton.ui.column"/>
      <command commandId="org.jeton.ui.evenlyAcross"/>
      <command commandId="org.jeton.ui.evenlyDown"/>
      <command commandId="org.jeton.ui.arrange" icon="icons/arrange.svg"/>
      <command commandId="org.jeton.ui.extract" icon="icons/subnet.svg"/>
      <command commandId="org.jeton.ui.inline"/>
    </menuContribution>
  </extension>
</plugin>
