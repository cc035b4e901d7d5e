# What Python's interpreter does quickly and Cython does not. The structs are added below it.

cdef extern from *:
    """
    #include <structmember.h>

    /* Each place in the source that reads an attribute remembers the slot that it last found. */
    #define PYUNO_SITES 512
    typedef struct { unsigned int version; Py_ssize_t offset; } pyuno_site;
    static pyuno_site pyuno_sites[PYUNO_SITES];

    static void pyuno_find_slot(PyTypeObject *type, PyObject *name, pyuno_site *site) {
        PyObject *found = _PyType_Lookup(type, name);
        site->version = type->tp_version_tag;
        site->offset = 0;
        if (found && Py_IS_TYPE(found, &PyMemberDescr_Type)
            && type->tp_getattro == PyObject_GenericGetAttr
            && PyType_IsSubtype(type, PyDescr_TYPE(found))) {
            PyMemberDef *member = ((PyMemberDescrObject *)found)->d_member;
            if (member->type == T_OBJECT_EX) site->offset = member->offset;
        }
    }

    static inline PyObject *pyuno_field(PyObject *holder, PyObject *name, int place) {
        if (place < PYUNO_SITES) {
            pyuno_site *site = &pyuno_sites[place];
            PyTypeObject *type = Py_TYPE(holder);
            if (site->version != type->tp_version_tag || !site->version)
                pyuno_find_slot(type, name, site);
            if (site->offset) {
                PyObject *value = *(PyObject **)((char *)holder + site->offset);
                if (value) return Py_NewRef(value);
            }
        }
        return PyObject_GetAttr(holder, name);
    }

    /* Sets, or adds to, an item of an array of float32 or int8. */
    static inline int pyuno_store(PyObject *row, Py_ssize_t at, double value, int adds) {
        Py_buffer view;
        if (PyObject_GetBuffer(row, &view, PyBUF_WRITABLE) < 0) return -1;
        int fits = at >= 0 && at * view.itemsize < view.len;
        if (!fits)
            PyErr_SetString(PyExc_IndexError, "array assignment index out of range");
        else if (view.itemsize == sizeof(float))
            ((float *)view.buf)[at] = (float)(value + (adds ? ((float *)view.buf)[at] : 0));
        else
            ((char *)view.buf)[at] = (char)(value + (adds ? ((char *)view.buf)[at] : 0));
        PyBuffer_Release(&view);
        return fits - 1;
    }
    """
    object c_field "pyuno_field" (object holder, object name, int place)
    int c_store "pyuno_store" (object row, Py_ssize_t at, double value, bint adds) except -1

