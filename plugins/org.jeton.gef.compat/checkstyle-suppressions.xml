<?xml version="1.0"?>
<!DOCTYPE suppressions PUBLIC "-//Checkstyle//DTD SuppressionFilter Configuration 1.2//EN" "https://checkstyle.org/dtds/suppressions_1_2.dtd">
<!-- GEF's byte code dictates the package's name. -->
<suppressions><suppress checks="PackageName" files="."/></suppressions>
