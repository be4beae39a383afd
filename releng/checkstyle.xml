<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job; these rules are about names, size and common slips. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="500"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="ModifierOrder"/>
    <module name="OneTopLevelClass"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="UpperEll"/>
    <module name="MethodLength"><property name="max" value="90"/></module>
    <module name="PackageName"><property name="format" value="^org\.jeton(\.[a-z][a-z0-9]*)*$"/></module>
    <module name="TypeName"/>
    <module name="MemberName"/>
    <module name="ConstantName"/>
    <module name="MissingJavadocType"><property name="scope" value="public"/></module>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
  </module>
</module>
